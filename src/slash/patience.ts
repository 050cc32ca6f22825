import { setTimeout as sleep } from 'node:timers/promises';
import { Unavailable } from '../game/game.js';

// Half of Discord's three seconds, which leaves the other half for the "try again" to arrive.
const PATIENCE_MS = 1500;
const RETRY_MS = 20;

/** Retries on a timer while the database is locked or full, so that one wait holds up nobody else. */
export async function patiently<T>(work: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Unavailable) || performance.now() + RETRY_MS > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}
