import type { CastOptions } from '../casting/types.js';
import type { EntryResult, RollEntry } from '../journal/types.js';

export interface RollOptions
  extends Pick<CastOptions, 'modifier' | 'character' | 'player' | 'note' | 'secret' | 'call'> {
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
}

export interface NeedsDice {
  readonly kind: 'needsDice';
  readonly draft: number;
  readonly character: string;
  readonly order: RollOptions & { readonly stat: string };
}
export type RollResult = RollMade | NeedsDice;
