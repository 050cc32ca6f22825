import type { Game } from '../../game/game.js';
import { DatabaseUnavailable } from '../../game/transactions.js';
import type { RunInTurn } from './dispatch.js';

interface QueuedRequest {
  readonly table: string;
  /** Runs the request, and returns a function that delivers its outcome once the commit is on disk. */
  readonly run: (isShared: boolean) => () => void;
}

/** One batch runs requests for at most this long, so that the process can go back to receiving new ones. */
const SLICE_MS = 15;

/**
 * Returns a queue in which requests from different tables share one commit, because waiting for the disk is most of a
 * cast's time. Each request still succeeds or fails alone, and none is answered before the commit is on disk. Users
 * take turns and so do tables, so a flood from one delays everyone else by only one request.
 */
export function batchRequests(game: Game): RunInTurn {
  const queues = new Map<string, QueuedRequest[]>();
  /** These tables have already had their turn in the current round. */
  const served = new Set<string>();
  let waiting = 0;

  /**
   * Yields the requests left in this round, until the batch's time is up. It stops at the end of the round so as not to
   * delay these answers.
   */
  function* slice(): Generator<QueuedRequest> {
    const until = performance.now() + SLICE_MS;
    // A user with more requests moves to the back of the map, where this loop reaches them again.
    for (const [user, queue] of queues) {
      const [next] = queue;
      if (!next || served.has(next.table)) continue;
      served.add(next.table);
      queue.shift();
      queues.delete(user);
      if (queue.length > 0) queues.set(user, queue);
      waiting--;
      yield next;
      if (performance.now() > until) return;
    }
    served.clear();
  }

  function shared(): (() => void)[] {
    const taken: QueuedRequest[] = [];
    try {
      return game.together(() =>
        Array.from(slice(), (request) => {
          taken.push(request);
          return request.run(true);
        }),
      );
    } catch {
      // The shared commit failed and wrote nothing. Each request is run again alone, since some, such as reads, may
      // still succeed.
      return alone(taken.length > 0 ? taken : slice());
    }
  }

  function alone(requests: Iterable<QueuedRequest>): (() => void)[] {
    return Array.from(requests, (request) => request.run(false));
  }

  function flush(): void {
    const outcomes = waiting > 1 ? shared() : alone(slice());
    if (waiting > 0) setImmediate(flush);
    for (const passOn of outcomes) passOn();
  }

  return (seat, work) =>
    new Promise((resolve, reject) => {
      const table = game.tableKey(seat);
      if (waiting++ === 0) setImmediate(flush);
      const queue = queues.get(seat.user) ?? [];
      queues.set(seat.user, queue);
      const run: QueuedRequest['run'] = (isShared) => {
        try {
          const result = work();
          // If the shared commit fails, this outcome is dropped, and its rejection must not end the process.
          if (result instanceof Promise) result.catch(() => {});
          return () => resolve(result);
        } catch (error) {
          // A full disk can roll back the whole transaction, including the other requests' work, so the batch must
          // start again.
          if (isShared && error instanceof DatabaseUnavailable) throw error;
          return () => reject(error);
        }
      };
      queue.push({ table, run });
    });
}
