// The other end of the worker pool: one of its processes.

import { Worker } from 'node:worker_threads';
import workerpool from 'workerpool';
import { Refusal } from '../../text/refusal.js';
import type { Order } from './jobs.js';
import { lowerPriority, type Outcome } from './worker-pool.js';

/** Does each order that it is sent, within the processor time that `secondsFor` allows. */
export function serveJobs(run: (order: Order) => Promise<unknown>, secondsFor: (order: Order) => number): void {
  lowerPriority(process.pid);
  // Ctrl-C reaches every process, and the bot finishes its replies before it ends this one.
  process.on('SIGINT', () => {});
  const timer = new Worker(new URL('job-timer.js', import.meta.url));

  async function job(order: Order): Promise<Outcome<unknown>> {
    timer.postMessage(secondsFor(order));
    try {
      return { result: await run(order) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    } finally {
      timer.postMessage(undefined);
    }
  }
  workerpool.worker({ job });
}
