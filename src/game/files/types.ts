import type { Spell } from '../../engine/points/spell.js';
import type { Campaign, Setting } from '../../formats/campaign/format.js';
import type { Answers, Questions } from '../../formats/grid/answers.js';
import type { Claims } from '../characters/types.js';
import type { BackfiresInUse } from '../play/types.js';

/** What a file is to be read as, and what its sender has said of it. */
export interface ImportOrder extends Answers {
  readonly kind: 'spells' | 'backfires' | 'campaign';
  readonly replace?: boolean;
  readonly hidden?: boolean;
}

/** A file that waits for its sender's word. It is stored as JSON, so its keys stay as they are. */
export interface Waiting {
  readonly order: ImportOrder;
  readonly questions?: Questions;
}

export interface CampaignOut extends Required<Campaign> {
  /** The characters that have another name in the file. */
  readonly renamed: readonly { readonly was: string; readonly now: string }[];
}

/** A campaign that is being written, under a table of its own. */
export interface Staged {
  readonly id: number;
  /** The table that it is for. */
  readonly target: number;
  readonly scenario?: number;
  /** The player, of no user, that has its characters. */
  readonly owner: number;
}

export interface StagedSpell {
  readonly id: number;
  /** Without its description, which is stored as `text`. */
  readonly spell: Spell;
  readonly text: number;
  readonly hasNamesake: boolean;
}

export interface StagedParts {
  readonly setting?: Setting;
  readonly book: readonly StagedSpell[];
  /** The id of its staged backfire table. */
  readonly backfires?: number;
}

export interface CampaignIn {
  readonly characters: number;
  readonly npcs: number;
  /** Players' characters that cannot be claimed. */
  readonly unnamed: number;
  readonly spells: number;
  readonly replaced: number;
  readonly backfires?: BackfiresInUse;
  readonly paused?: string;
  /** The asker's name, when this made them GM. */
  readonly newGm?: string;
  readonly claims: Claims;
}
