import type { Character } from '../../store/characters/characters.js';
import type { EntryRow } from '../../store/journal/journal.js';
import type { AdjustEntry, DiceEntry, EntryResult } from '../journal/types.js';

/** What a cast or a roll is aimed at: a character, or else any words. */
export interface Target {
  readonly character?: Character;
  readonly label?: string;
}

/** A target that was taken as a label, with the characters whose names are like it. Only the asker is told of it. */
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
