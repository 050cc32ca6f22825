import { DatabaseUnavailable } from '../../game/transactions.js';
import { sleep } from '../../text/sleep.js';

/** This is half of Discord's three seconds, which leaves the other half for a "try again" to arrive. */
const BUSY_WAIT_MS = 1500;
const BUSY_RETRY_MS = 20;

/** Retries on a timer while the database is locked or full, so that one wait holds up nobody else. */
export async function retryWhileBusy<T>(work: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + BUSY_WAIT_MS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof DatabaseUnavailable) || performance.now() >= deadline) throw error;
    }
    await sleep(BUSY_RETRY_MS);
  }
}

/** Returns the result of `work`, or `instead` if that takes longer than `ms`. The work is not cancelled. */
export function withTimeout<T, Instead>(ms: number, work: Promise<T>, instead: Instead): Promise<T | Instead> {
  return Promise.race([work, sleep(ms).then(() => instead)]);
}

export function isDoneWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  const done = work.then(() => true);
  return withTimeout(ms, done, false);
}
