import type { Spell } from '../../engine/points/spell.js';
import type { TableDice } from '../../formats/backfires/read.js';
import type { Backfire } from '../../formats/backfires/rows.js';
import type { CampaignCharacter } from '../../formats/campaigns/format.js';
import type { Corrections, ImportReview } from '../../formats/imports/types.js';
import type { SpellImportOptions } from '../spells/types.js';

/** Which command a file was given to, with that command's options and the corrections made in its preview. */
export interface ImportOptions extends SpellImportOptions {
  readonly kind: 'spells' | 'backfires' | 'campaign';
  readonly corrections?: Corrections;
}

/** The first rows of a file, as they would be stored. */
export type PreviewRows =
  | { readonly kind: 'spells'; readonly first: readonly Spell[] }
  | { readonly kind: 'characters'; readonly first: readonly CampaignCharacter[] }
  | {
      readonly kind: 'backfires';
      readonly first: readonly Backfire[];
      /** The chances of all the rows together. */
      readonly chances: number;
      readonly dice?: TableDice;
    };

/** How a file was read, for its sender to check. */
export type Preview = ImportReview & PreviewRows & { readonly rows: number; readonly bytes: number };

/** An import that is under way. */
export interface PendingImport {
  readonly order: ImportOptions;
  /** Set once the file has been kept to wait for its sender. */
  readonly preview?: Preview;
}

/** One change that a user makes in a preview. A column with no `meaning` is left out. */
export type Correction =
  Pick<Corrections, 'table' | 'hasHeading' | 'dice'> | { readonly column: number; readonly meaning?: string };
