import type { Game } from '../../game/game.js';
import { DatabaseUnavailable } from '../../game/transactions.js';
import type { RunInTurn } from './dispatch.js';

interface QueuedRequest {
  readonly table: string;
  /** Does its work at once, and returns the step that passes the outcome on. */
  readonly run: (isShared: boolean) => () => void;
}

/** The longest that one commit's requests keep the process from hearing of new ones. */
const SLICE_MS = 15;

/**
 * Different tables' requests share one commit, since waiting for the disk is most of a cast's time.
 * Each still stands or falls alone, and none is answered before the commit is on disk.
 * Users take turns, and so do tables, so a flood from either costs everyone else one request's time.
 */
export function batchRequests(game: Game): RunInTurn {
  const queues = new Map<string, QueuedRequest[]>();
  /** The tables that have had their turn in this round. */
  const served = new Set<string>();
  let waiting = 0;

  /** The rest of this round, or as much as there is time for. Going on to the next would hold back these answers. */
  function* slice(): Generator<QueuedRequest> {
    const until = performance.now() + SLICE_MS;
    // A user with more to do goes to the back, where this loop meets them again.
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
      // Nothing was written. Alone, each meets the fault or gets past it, as a read can.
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
          // A full disk can roll back the whole transaction, and the others' work with it.
          if (isShared && error instanceof DatabaseUnavailable) throw error;
          return () => reject(error);
        }
      };
      queue.push({ table, run });
    });
}
