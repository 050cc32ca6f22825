import type { LiveKey } from '../../store/live-messages/live-messages.js';
import type { Status } from '../board/types.js';
import type { Call } from '../calls/types.js';
import type { ChangesEntry, DiceEntry } from '../journal/types.js';
import type { ScenarioSummary } from '../tables/types.js';
import type { EitherCopy, ForChannel } from '../types.js';

/** A public message that the bot edits so that it stays true. */
export interface LiveMessage {
  readonly key: LiveKey & { readonly watched: number };
  readonly channel: string;
  /** A fingerprint of what the message says now. */
  readonly shown: string;
  readonly hasFailed: boolean;
  readonly isPlain: boolean;
  /** What the message should say. It is missing once the message's channel has left the table. */
  readonly shows?:
    | { readonly status: EitherCopy<Status> }
    | { readonly call: ForChannel<Call> }
    | { readonly entry: ForChannel<DiceEntry | ChangesEntry>; readonly opened?: ScenarioSummary };
}

/** What became of an edit. A message is `settled` when it needs no more edits until an undo or a redo. */
export type EditNote =
  | { readonly kind: 'begun' | 'failed' | 'gone' | 'lostEmbed' | 'settled' }
  | { readonly kind: 'done'; readonly shown: string };

/** A public message that has just been sent. */
export interface SentMessage {
  readonly message: string;
  readonly channel: string;
  readonly parent?: string;
  readonly mayEmbed: boolean;
}

/** The public message of a journal entry. */
export interface EntryMessage extends SentMessage {
  readonly entry: number;
  readonly hasCheckCode: boolean;
}
