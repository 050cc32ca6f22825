import type { Call } from '../calls/types.js';
import type { Status } from '../characters/types.js';
import type { DiceEntry } from '../journal/types.js';
import type { ScenarioSummary } from '../table/types.js';
import type { ForChannel, Seen } from '../types.js';

/** A message that is kept true: a board, or a card. */
export interface Kept {
  readonly channel: string;
  readonly message: string;
  /** A digest of what it says now. */
  readonly shown: string;
  readonly hasFailed: boolean;
  readonly isPlain: boolean;
  /** What it should say, or nothing once it is no longer to be kept. */
  readonly shows?:
    | { readonly status: Seen<Status> }
    | { readonly call: ForChannel<Call> }
    | { readonly undone: ForChannel<DiceEntry>; readonly opened?: ScenarioSummary };
}

export type BoardEdit =
  { readonly kind: 'begun' | 'failed' | 'gone' | 'lostEmbed' } | { readonly kind: 'done'; readonly shown: string };

/** A cast's or a roll's public message. */
export interface Posted {
  readonly entry: number;
  readonly channel: string;
  readonly message: string;
  /** It carries its scenario's commitment. */
  readonly opened: boolean;
}
