import type { CastOrder } from '../casting/types.js';
import type { Recorded, RollEntry } from '../journal/types.js';

export interface RollOrder extends Pick<CastOrder, 'modifier' | 'character' | 'player' | 'note' | 'secret' | 'call'> {
  readonly dice?: number;
  readonly stat?: string;
  readonly against?: number;
}

export interface RollMade {
  readonly kind: 'roll';
  readonly recorded: Recorded<RollEntry>;
  /** The entry was made without a call's button, and counts as the answer to that call. */
  readonly answersCall?: boolean;
  /** Its stat had no dice until now. */
  readonly savesStat?: boolean;
  /** It was given other dice than its stat has. */
  readonly isThisOnce?: boolean;
}

export interface NeedsDice {
  readonly kind: 'needsDice';
  readonly draft: number;
  readonly character: string;
  readonly order: RollOrder & { readonly stat: string };
}
export type RollResult = RollMade | NeedsDice;
