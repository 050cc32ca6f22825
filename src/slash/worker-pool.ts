// The job runner of a bot that many servers share: worker threads, and limits for each user.

import { createRequire } from 'node:module';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Logger } from 'pino';
import type { Piscina } from 'piscina';
import type { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Message } from '../replies/kit/reply.js';
import { LIMITS } from '../text/limits.js';
import { codeOf, Refusal } from '../text/refusal.js';
import { count } from '../text/words.js';
import type { JobRunner } from './job-runner.js';
import type { ArgsOf, JobName, Order, ResultOf } from './jobs.js';

const THREADS = 2;
const HEAP_MB = 160;
const IDLE_MS = 10_000;
/** A job that reads the database stops itself at this. Any job is stopped from outside soon after. */
export const JOB_SECONDS = 60;
const PARSE_SECONDS = 20;
const MOST_WAITING = 25;

/** A refusal crosses threads as its words. */
export type Outcome<Result> = { readonly result: Result } | { readonly refusal: string };

export function tooMuchWork(): Refusal {
  return new Refusal(
    'That is more than I can work through at once, so nothing was changed. Try a smaller file or scenario.',
  );
}

function limiter(): RateLimiterMemory {
  // The package's index loads a limiter for each of a dozen databases.
  const Limiter: typeof RateLimiterMemory = createRequire(import.meta.url)(
    'rate-limiter-flexible/lib/RateLimiterMemory.js',
  );
  return new Limiter({ points: LIMITS.heavyAMinute, duration: 60 });
}

/** `worker` is the module that each thread runs, and `workerData` is what it is told. */
export function pooledJobs(worker: URL, workerData: unknown, log: Logger): JobRunner {
  const limits = limiter();
  const queues = new Map<string, LimitFunction>();
  const waitingOf = (user: string): number =>
    (queues.get(user)?.activeCount ?? 0) + (queues.get(user)?.pendingCount ?? 0);
  // The wait for a thread is kept out of the pool, where it would count against the job's own time.
  const onFreeThread = pLimit(THREADS);
  let pool: Promise<Piscina> | undefined;

  async function startPool(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const threads = new Piscina({
      filename: worker.href,
      workerData,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      // The game's own thread comes first when cores are few.
      niceIncrement: 10,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: 8 },
    });
    // A thread that dies with a job fails that job. One that dies idle is simply replaced.
    return threads.on('error', () => {});
  }

  /** Seconds to wait, or 0 when the user is within the limit. */
  function consume(key: string): Promise<number> {
    return limits.consume(key).then(
      () => 0,
      ({ msBeforeNext }: { msBeforeNext: number }) => Math.max(1, Math.ceil(msBeforeNext / 1000)),
    );
  }

  async function inTurn(user: string, work: () => Promise<Message>): Promise<Message> {
    if (waitingOf(user) >= MOST_WAITING)
      throw new Refusal('I am still working on your earlier requests. Try again once they are answered.');
    const queue = queues.get(user) ?? pLimit(1);
    queues.set(user, queue);
    return queue(async () => {
      try {
        return await work();
      } finally {
        if (queue.pendingCount === 0) queues.delete(user);
      }
    });
  }

  async function runNow<Name extends JobName>(order: Order<Name>): Promise<Outcome<ResultOf<Name>>> {
    pool ??= startPool();
    const signal = AbortSignal.timeout((order.name === 'readList' ? PARSE_SECONDS : JOB_SECONDS * 2) * 1000);
    try {
      return await (await pool).run(order, { signal });
    } catch (error) {
      log.warn({ job: order.name, cause: String(error) }, 'A worker could not finish its job');
      throw signal.aborted || codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? tooMuchWork() : error;
    }
  }

  return {
    async run<Name extends JobName>(name: Name, ...args: ArgsOf<Name>): Promise<ResultOf<Name>> {
      const outcome = await onFreeThread(() => runNow<Name>({ name, args }));
      if ('refusal' in outcome) throw new Refusal(outcome.refusal);
      return outcome.result;
    },
    later: (seat, how, finish) => ({ kind: 'later', ...how, finish: () => inTurn(seat.user, finish) }),
    async countHeavyRequest({ user }) {
      const seconds = await consume(user);
      if (seconds === 0) return;
      throw new Refusal(
        `That is more than ${LIMITS.heavyAMinute} exports, imports and erasures in a minute. Try again in ${count(seconds, 'second')}.`,
      );
    },
    mayDraw: async ({ user }) => waitingOf(user) < 5 && (await consume(`chart ${user}`)) === 0,
  };
}
