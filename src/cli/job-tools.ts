import type { Log } from '../slash/dispatch/log.js';
import type { JobTools, RunJob } from '../slash/jobs/jobs.js';
import { workerPool } from '../slash/jobs/worker-pool.js';

export function jobTools(game: JobTools['game']): JobTools {
  // The chart libraries take tens of megabytes, so they are loaded only when someone first asks for odds.
  return { game, drawChart: async (data) => (await import('./chart.js')).drawChart(data) };
}

/** Returns a function that runs jobs in child processes, which read the database at `path`. */
export function jobProcesses(path: string, log: Log): RunJob {
  return workerPool(new URL('worker.js', import.meta.url), [path], log);
}
