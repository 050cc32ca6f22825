// Who a result is for. The two copies have types of their own, so a public layout cannot be given the asker's.

/** Cut for everyone who can read where the request was sent. */
export type ForChannel<T> = T & { readonly audience: 'channel' };

/** Cut for whoever sent the request, alone. */
export type ForAsker<T> = T & { readonly audience: 'asker' };

/** The asker always has a copy, and the channel has one unless the result is private. */
export interface Result<T> {
  readonly forChannel?: ForChannel<T>;
  readonly forAsker: ForAsker<T>;
  /** The channel's copy is cut for the whole table, who all play by it. */
  readonly isTableNews?: boolean;
}

/** Either copy, for a layout that serves both. */
export type EitherCopy<T> = ForChannel<T> | ForAsker<T>;
