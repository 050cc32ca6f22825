// What effect, character and undo entries store as JSON, so the keys here stay as they are. /forget removes `name`,
// `slot` and `named`.

import type { Lasts } from '../../engine/time.js';
import type { Stats } from '../../store/characters/characters.js';
import type { Flag } from '../../store/connection.js';
import type { Table } from '../tables/table.js';

export interface EffectDetail {
  readonly action: 'added' | 'removed';
  readonly name?: string;
  readonly dice: number;
  readonly casts?: number;
  readonly lasts?: Lasts;
  /** The effect's bearer and folded name. Entries that share a slot are undone in order. */
  readonly slot?: string;
  /** The ids of the effects that the entry began and ended. */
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
  /** The whole table knew of the stat. */
  readonly open: Flag;
}

export interface CharacterDetail {
  readonly was: Stats & { readonly retired: Flag };
  readonly now: Stats & { readonly retired: Flag };
  readonly named?: readonly NamedStatDetail[];
}

/** What an undo changed among the spells in force, for a redo to put back. */
export interface InForceUndone {
  /** What had ended the undone cast's own spell. It is missing if the entry put no spell in force. */
  readonly own?: { readonly endedBy: number | null };
  /** The casts whose spells the undone entry had ended. */
  readonly released: readonly number[];
}

export interface UndoDetail {
  readonly slot?: string;
  readonly inForce?: InForceUndone;
  /** For a redo, the number of the entry that stands again. */
  readonly redoes?: number;
}

export interface DetailOf {
  readonly effect: EffectDetail | DismissalDetail;
  readonly character: CharacterDetail;
  readonly undo: UndoDetail;
}

/** An undo from before database version 4 has an empty detail. */
export function detailOf<Kind extends keyof DetailOf>({ store }: Table, id: number, _kind: Kind): DetailOf[Kind] {
  return JSON.parse(store.journal.detailOf.get(id) ?? '{}');
}
