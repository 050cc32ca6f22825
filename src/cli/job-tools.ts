import type { Log } from '../slash/dispatch/log.js';
import type { JobTools, RunJob } from '../slash/jobs/jobs.js';
import { workerPool } from '../slash/jobs/worker-pool.js';

export function jobTools(game: JobTools['game']): JobTools {
  // The chart libraries are tens of megabytes, which a table that never asks for odds should not pay.
  return { game, drawChart: async (data) => (await import('./chart.js')).drawChart(data) };
}

/** Jobs in child processes, which read the database at `path`. */
export function jobProcesses(path: string, log: Log): RunJob {
  return workerPool(new URL('worker.js', import.meta.url), [path], log);
}
