// This file runs jobs in child processes, so that a job cannot crash the bot, even by running out of memory.

import { constants, getPriority, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Pool } from 'workerpool';
import { Refusal } from '../../text/refusal.js';
import type { Log } from '../dispatch/log.js';
import type { JobArgs, JobName, JobRequest, JobResult, RunJob } from './jobs.js';

const PROCESSES = 2;
const NODE_FLAGS = ['--max-old-space-size=128', '--max-semi-space-size=2'];
const IDLE_MS = 10_000;
/**
 * A process that hangs is abandoned after this long, when Discord would no longer accept its reply. A job's processor
 * time is limited separately, in job-timer.ts.
 */
const GIVE_UP_MS = 14 * 60_000;
const STDERR_LOGGED = 2000;

/**
 * What a job's process sends back: a result or the message of a refusal. `hasGrown` asks for the process to be ended,
 * to free its memory.
 */
export type JobOutcome<Result> = ({ readonly result: Result } | { readonly refusal: string }) & {
  readonly hasGrown: boolean;
};

/**
 * Lowers a job process's priority, so that the game comes first on a busy machine. It never raises it, which would need
 * root.
 */
export function lowerPriority(pid: number): void {
  setPriority(pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}

/**
 * Returns a function that runs jobs in a pool of processes, each running the module `worker` with `args`. The processes
 * start on demand and end when idle.
 */
export function workerPool(worker: URL, args: string[], log: Log): RunJob {
  let unfinished = 0;
  let hasGrown = false;
  let pool: Pool | undefined;
  let idle: NodeJS.Timeout | undefined;

  function endIfIdle(): void {
    if (unfinished > 0) return;
    pool?.terminate();
    [pool, hasGrown] = [undefined, false];
  }

  async function run<Name extends JobName>(order: JobRequest<Name>): Promise<JobOutcome<JobResult<Name>>> {
    const { default: workerpool } = await import('workerpool');
    pool ??= workerpool.pool(fileURLToPath(worker), {
      workerType: 'process',
      maxWorkers: PROCESSES,
      forkArgs: args,
      forkOpts: { serialization: 'advanced', execArgv: NODE_FLAGS },
      emitStdStreams: true,
    });
    let stderr = '';
    const on = (output: { stderr?: string }): void => {
      stderr = (stderr + (output.stderr ?? '')).slice(0, STDERR_LOGGED);
    };
    unfinished++;
    try {
      const outcome: JobOutcome<JobResult<Name>> = await pool.exec('job', [order], { on }).timeout(GIVE_UP_MS);
      hasGrown ||= outcome.hasGrown;
      return outcome;
    } catch (error) {
      const hasEnded = error instanceof workerpool.TerminateError;
      log.error({ job: order.name, cause: String(error), stderr }, hasEnded ? 'A job’s process ended' : 'A job failed');
      throw hasEnded ? tooMuchWork() : error;
    } finally {
      unfinished--;
      if (hasGrown) endIfIdle();
      clearTimeout(idle);
      idle = setTimeout(endIfIdle, IDLE_MS).unref();
    }
  }

  return async <Name extends JobName>(name: Name, ...args: JobArgs<Name>): Promise<JobResult<Name>> => {
    const outcome = await run<Name>({ name, args });
    if ('refusal' in outcome) throw new Refusal(outcome.refusal);
    return outcome.result;
  };
}

function tooMuchWork(): Refusal {
  return new Refusal(
    'That is more than I can work through at once, so nothing was changed. Try a smaller file or scenario.',
  );
}
