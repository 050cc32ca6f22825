import type { Game } from '../game/game.js';
import { Unavailable } from '../game/transactions.js';

/** Does its work at once, and returns the step that passes the outcome on. */
type Job = (isShared: boolean) => () => void;

/** The longest that one commit's requests keep the process from hearing of new ones. */
const SLICE_MS = 15;

/**
 * Requests that arrive together share one commit, since waiting for the disk is most of a cast's time.
 * Each still stands or falls alone, and none is answered before the commit is on disk.
 * Users take turns, so a flood from one costs everyone else a slice at most.
 */
export function batching(game: Game): <T>(user: string, work: () => T) => Promise<T> {
  const queues = new Map<string, Job[]>();
  let waiting = 0;

  function* slice(): Generator<Job> {
    const until = performance.now() + SLICE_MS;
    // A user with more to do goes to the back, where this loop meets them again.
    for (const [user, queue] of queues) {
      const job = queue.shift();
      queues.delete(user);
      if (queue.length > 0) queues.set(user, queue);
      waiting--;
      if (job) yield job;
      if (performance.now() > until) return;
    }
  }

  function shared(): (() => void)[] {
    const taken: Job[] = [];
    try {
      return game.together(() =>
        Array.from(slice(), (job) => {
          taken.push(job);
          return job(true);
        }),
      );
    } catch {
      // Nothing was written. Alone, each meets the fault or gets past it, as a read can.
      return alone(taken.length > 0 ? taken : slice());
    }
  }

  function alone(jobs: Iterable<Job>): (() => void)[] {
    return Array.from(jobs, (job) => job(false));
  }

  function flush(): void {
    const outcomes = waiting > 1 ? shared() : alone(slice());
    if (waiting > 0) setImmediate(flush);
    for (const passOn of outcomes) passOn();
  }

  return (user, work) =>
    new Promise((resolve, reject) => {
      if (waiting++ === 0) setImmediate(flush);
      const queue = queues.get(user) ?? [];
      queues.set(user, queue);
      queue.push((isShared) => {
        try {
          const result = work();
          // If the shared commit fails, this outcome is dropped, and its rejection must not end the process.
          if (result instanceof Promise) result.catch(() => {});
          return () => resolve(result);
        } catch (error) {
          // A full disk can roll back the whole transaction, and the others' work with it.
          if (isShared && error instanceof Unavailable) throw error;
          return () => reject(error);
        }
      });
    });
}
