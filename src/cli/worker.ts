// This is the entry point of each job process. Its argument is the database's path.

import type { Game } from '../game/game.js';
import { openGame } from '../game/game.js';
import { JOB_LIMITS, runJob } from '../slash/jobs/jobs.js';
import { serveJobs } from '../slash/jobs/worker.js';
import { openReader } from '../store/file/database.js';
import { storeOn } from '../store/store.js';
import { jobTools } from './job-tools.js';

const [, , path = ''] = process.argv;
let reader: Game | undefined;

function game(): Game {
  reader ??= openGame(storeOn(openReader(path)));
  return reader;
}

serveJobs(
  (order) => runJob(jobTools(game), order),
  ({ name }) => JOB_LIMITS[name],
);
