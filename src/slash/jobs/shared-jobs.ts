// This is the job runner for a bot that many servers share. It queues and rate-limits jobs, so that nobody takes the
// whole worker pool.

import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Game } from '../../game/game.js';
import type { Seat } from '../../game/tables/types.js';
import type { Message } from '../../replies/kit/reply.js';
import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { count } from '../../text/words.js';
import type { JobRunner } from './job-runner.js';
import type { RunJob } from './jobs.js';
import { TurnQueue } from './turn-queue.js';

const MOST_WAITING = 25;
const MOST_WAITING_TO_DRAW = 5;
/** Reading a file takes about twenty times its size in memory, so only one file larger than this is read at a time. */
const LARGE_FILE_BYTES = 2 * 2 ** 20;

/** Counts a use against a rate limit. Returns the seconds to wait, or 0 if the use is allowed. */
function consume(limit: RateLimiterMemory, key: string, points: number = 1): Promise<number> {
  return limit.consume(key, points).then(
    () => 0,
    ({ msBeforeNext }: { msBeforeNext: number }) => Math.max(1, Math.ceil(msBeforeNext / 1000)),
  );
}

export function sharedJobs(run: RunJob, game: Game): JobRunner {
  const perMinute = new RateLimiterMemory({ points: LIMITS.heavyAMinute, duration: 60 });
  const importedToday = new RateLimiterMemory({ points: LIMITS.importBytesADay, duration: 24 * 60 * 60 });
  const turns = new TurnQueue();

  async function inTurn(seat: Seat, work: () => Promise<Message>, bytes: number): Promise<Message> {
    if (turns.demandFor(seat.user) >= MOST_WAITING)
      throw new Refusal('I am still working on your earlier requests. Try again once they are answered.');
    return turns.take([seat.user, game.tableKey(seat), ...(bytes > LARGE_FILE_BYTES ? ['large files'] : [])], work);
  }

  return {
    run,
    later: (seat, how, finish, bytes = 0) => ({ kind: 'later', ...how, finish: () => inTurn(seat, finish, bytes) }),
    async countHeavyRequest({ user }) {
      const seconds = await consume(perMinute, user);
      if (seconds === 0) return;
      throw new Refusal(
        `That is more than ${LIMITS.heavyAMinute} exports, imports and erasures in a minute. Try again in ${count(seconds, 'second')}.`,
      );
    },
    async countImport({ user }, bytes) {
      const seconds = await consume(importedToday, user, bytes);
      if (seconds === 0) return;
      // The refused file's bytes are given back, because a smaller file may still fit in today's limit.
      await importedToday.reward(user, bytes);
      throw new Refusal(
        `That is more than ${LIMITS.importBytesADay / 2 ** 20} MiB of imports in a day, so nothing was imported. ` +
          `Try again in ${count(Math.ceil(seconds / 3600), 'hour')}.`,
      );
    },
    mayDraw: async ({ user }) =>
      turns.demandFor(user) < MOST_WAITING_TO_DRAW && (await consume(perMinute, `chart ${user}`)) === 0,
  };
}
