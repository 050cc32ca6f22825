import type { Character } from '../../store/characters/characters.js';
import type { EntryRow } from '../../store/journal/journal.js';
import type { AdjustEntry, DiceEntry, EntryResult } from '../journal/types.js';

/** What a cast or a roll is aimed at: a character, or else any words. */
export interface Target {
  readonly character?: Character;
  readonly label?: string;
}

/** A typed target that names no character, with the similar names that the asker may have meant. */
export interface NearMiss {
  readonly label: string;
  readonly names: readonly string[];
}

/** A stored entry's target. */
export type Aimed = Pick<EntryRow, 'target' | 'targetLabel'>;

/** The target and the note that a sheet gives to each cast and roll from it. */
export interface SheetAim {
  readonly target?: string;
  readonly note?: string;
}

export interface SumDealt {
  readonly dealt: EntryResult<AdjustEntry>;
  /** The roll as it now stands, with nothing left to deal. */
  readonly roll: EntryResult<DiceEntry>;
}

/** The round that a fight is in, and the id of the entry that began it. */
export interface FightRound {
  readonly round: number;
  readonly entry: number;
  readonly scenario: number;
}
