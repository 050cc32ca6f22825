import pRetry, { type Options } from 'p-retry';
import { Unavailable } from '../../game/transactions.js';
import { sleep } from '../../text/sleep.js';

/** p-retry's own defaults. Left for it to fill in on every call, they cost a cast about 2 % in the benchmark. */
export const RETRY_DEFAULTS: Options = {
  retries: 10,
  factor: 2,
  minTimeout: 1000,
  maxTimeout: Number.POSITIVE_INFINITY,
  maxRetryTime: Number.POSITIVE_INFINITY,
  randomize: false,
  onFailedAttempt: () => {},
  shouldRetry: () => true,
  shouldConsumeRetry: () => true,
};

// Half of Discord's three seconds, which leaves the other half for the "try again" to arrive.
const WHILE_BUSY: Options = {
  ...RETRY_DEFAULTS,
  retries: Number.POSITIVE_INFINITY,
  maxRetryTime: 1500,
  minTimeout: 20,
  factor: 1,
  shouldRetry: ({ error }) => error instanceof Unavailable,
};

/** Retries on a timer while the database is locked or full, so that one wait holds up nobody else. */
export function retryWhileBusy<T>(work: () => T | Promise<T>): Promise<T> {
  return pRetry(work, WHILE_BUSY);
}

/** What `work` gives, or `instead` when it takes longer than `ms`. It goes on either way. */
export function orAfter<T, Instead>(ms: number, work: Promise<T>, instead: Instead): Promise<T | Instead> {
  return Promise.race([work, sleep(ms).then(() => instead)]);
}

export function isDoneWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  const done = work.then(() => true);
  return orAfter(ms, done, false);
}
