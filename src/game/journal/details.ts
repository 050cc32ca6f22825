// Defines the JSON that adjust, effect, character and undo entries store, so these keys must not change. /forget
// removes `name`, `slot` and `named`.

import type { Lasts } from '../../engine/time.js';
import type { Profile, Stats } from '../../store/characters/characters.js';
import type { Flag } from '../../store/connection.js';
import type { Table } from '../tables/table.js';

export interface EffectDetail {
  readonly action: 'added' | 'removed';
  readonly name?: string;
  readonly dice: number;
  readonly tests?: boolean;
  readonly casts?: number;
  readonly lasts?: Lasts;
  /**
   * Identifies the effect by who has it and its normalised name. Entries with the same slot must be undone newest
   * first.
   */
  readonly slot?: string;
  /** The ids of the effects that the entry began. `ended` has those that it ended. */
  readonly began: readonly number[];
  readonly ended: readonly number[];
}

export interface DismissalDetail {
  readonly action: 'dismissed';
  /** The id of the entry that cast the spell. */
  readonly cast: number;
}

export interface NamedStatDetail {
  readonly name: string;
  readonly was?: number;
  readonly now?: number;
  /** 1 if the whole table knew of the stat. */
  readonly open: Flag;
}

export interface CharacterDetail {
  readonly was: Stats & Pick<Profile, 'retired' | 'retiredByGm'>;
  readonly now: Stats & Pick<Profile, 'retired' | 'retiredByGm'>;
  readonly named?: readonly NamedStatDetail[];
}

/** What an undo changed among the spells in force, for a redo to put back. */
export interface InForceUndone {
  /**
   * The entry that had ended the undone cast's own spell, if any. This is missing if the cast put no spell in force.
   */
  readonly own?: { readonly endedBy: number | null };
  /** The ids of the casts whose spells the undone entry had ended, and which the undo put back in force. */
  readonly released: readonly number[];
}

export interface UndoDetail {
  readonly slot?: string;
  readonly inForce?: InForceUndone;
  /** For a redo, the number of the entry that stands again. */
  readonly redoes?: number;
}

export const ROUND_SLOT = 'round';

export interface AdjustDetail {
  /** The id of the entry whose sum was dealt as damage. */
  readonly roll?: number;
  /** Every entry that begins a round has `ROUND_SLOT`, so that rounds are undone newest first. */
  readonly slot?: string;
}

export interface DetailOf {
  readonly adjust: AdjustDetail;
  readonly effect: EffectDetail | DismissalDetail;
  readonly character: CharacterDetail;
  readonly undo: UndoDetail;
}

/** Returns an entry's stored JSON detail. It is empty for an undo from before database version 4. */
export function detailOf<Kind extends keyof DetailOf>({ store }: Table, id: number, _kind: Kind): DetailOf[Kind] {
  return JSON.parse(store.journal.detailOf.get(id) ?? '{}');
}
