// This file defines who a result is for. The two copies have different types, so that the compiler stops a public
// message from being built out of the asker's private copy.

/** A copy of a result that holds only what everyone in the channel may see. */
export type ForChannel<T> = T & { readonly audience: 'channel' };

/** A copy of a result that only the user who sent the request may see. */
export type ForAsker<T> = T & { readonly audience: 'asker' };

/** The outcome of a move. The asker always has a copy, and the channel has one unless the outcome is private. */
export interface Result<T> {
  readonly forChannel?: ForChannel<T>;
  readonly forAsker: ForAsker<T>;
  /**
   * This is true if the whole table needs the news. The channel's copy then holds only what the whole table may see.
   */
  readonly isTableNews?: boolean;
}

/** Either copy of a result, for layouts that work with both. */
export type EitherCopy<T> = ForChannel<T> | ForAsker<T>;
