import type { CastOptions } from '../casting/types.js';
import type { CasterName } from '../characters/types.js';
import type { NearMiss } from '../fights/types.js';
import type { EntryResult, RollEntry } from '../journal/types.js';
import type { ForChannel, Result } from '../types.js';

export interface RollOptions
  extends Pick<CastOptions, 'modifier' | 'character' | 'player' | 'target' | 'note' | 'secret' | 'call'> {
  /** The number of dice for a test. */
  readonly dice?: number;
  /** Dice to add up, such as `2d6+1`. */
  readonly notation?: string;
  readonly stat?: string;
  readonly against?: number;
}

export interface RollMade {
  readonly kind: 'roll';
  readonly recorded: EntryResult<RollEntry>;
  /** The entry was made without a call's button, and counts as the answer to that call. */
  readonly answersCall?: boolean;
  /** True if the stat had no dice before, and this roll saved them. */
  readonly savesStat?: boolean;
  /** True if the roll used a different number of dice than the stat has, for this roll only. */
  readonly isThisOnce?: boolean;
  readonly nearMiss?: NearMiss;
}

export interface NeedsDice {
  readonly kind: 'needsDice';
  readonly draft: number;
  readonly character: string;
  readonly order: RollOptions & { readonly stat: string };
}
/** A contest that waits for the other character's player, or a GM, to supply its stat. */
export interface ContestWaits {
  readonly kind: 'contestWaits';
  readonly draft: number;
  /** Who challenges whom, and at what. The channel has no copy if the contest is secret, or the asker can answer it. */
  readonly challenge: Result<{ readonly roller: CasterName; readonly target: string; readonly stat: string }>;
  /** For a secret contest, the player whom the public notice names. */
  readonly notice?: ForChannel<{ readonly player: string }>;
}

/** What to ask whoever answers a contest. `dice` is missing if the character has no such stat yet. */
export interface ContestQuestion {
  readonly target: string;
  readonly stat: string;
  readonly dice?: number;
  readonly isSecret: boolean;
}

export type RollResult = RollMade | NeedsDice | ContestWaits;
