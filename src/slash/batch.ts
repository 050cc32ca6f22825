import { type Game, Unavailable } from '../game/game.js';

/** Does its work at once, and returns the step that passes the outcome on. */
type Job = (isShared: boolean) => () => void;

/**
 * Requests that arrive together share one commit, since waiting for the disk is most of a cast's time.
 * Each still stands or falls alone, and none is answered before the commit is on disk.
 */
export function batching(game: Game): <T>(work: () => T) => Promise<T> {
  const waiting: Job[] = [];

  function shared(jobs: readonly Job[]): (() => void)[] | undefined {
    try {
      return game.together(() => jobs.map((job) => job(true)));
    } catch {
      // Nothing was written. Alone, each meets the fault or gets past it, as a read can.
      return undefined;
    }
  }

  function flush(): void {
    const jobs = waiting.splice(0);
    const outcomes = (jobs.length > 1 && shared(jobs)) || jobs.map((job) => job(false));
    for (const passOn of outcomes) passOn();
  }

  return (work) =>
    new Promise((resolve, reject) => {
      if (waiting.length === 0) setImmediate(flush);
      waiting.push((isShared) => {
        try {
          const result = work();
          return () => resolve(result);
        } catch (error) {
          // A full disk can roll back the whole transaction, and the others' work with it.
          if (isShared && error instanceof Unavailable) throw error;
          return () => reject(error);
        }
      });
    });
}
