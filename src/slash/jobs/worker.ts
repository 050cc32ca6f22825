// This file runs inside each of the worker pool's processes.

import { Worker } from 'node:worker_threads';
import workerpool from 'workerpool';
import { Refusal } from '../../text/refusal.js';
import type { JobLimits, JobRequest } from './jobs.js';
import { type JobOutcome, lowerPriority } from './worker-pool.js';

/** A process that has only read small files stays under this, and is kept so that a preview answers quickly. */
const LEAN_PROCESS_BYTES = 105 * 2 ** 20;

/** Runs each job that this process is sent, within the limits that `limitsOf` returns for it. */
export function serveJobs(
  run: (order: JobRequest) => Promise<unknown>,
  limitsOf: (order: JobRequest) => JobLimits,
): void {
  lowerPriority(process.pid);
  // Ctrl-C reaches every process. This one ignores it, so that the bot can finish its replies before ending it.
  process.on('SIGINT', () => {});
  const timer = new Worker(new URL('job-timer.js', import.meta.url));

  async function job(order: JobRequest): Promise<JobOutcome<unknown>> {
    const { seconds, holdsFile } = limitsOf(order);
    const hasGrown = (): boolean => holdsFile && process.memoryUsage.rss() > LEAN_PROCESS_BYTES;
    timer.postMessage(seconds);
    try {
      return { result: await run(order), hasGrown: hasGrown() };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message, hasGrown: hasGrown() };
      throw error;
    } finally {
      timer.postMessage(undefined);
    }
  }
  workerpool.worker({ job });
}
