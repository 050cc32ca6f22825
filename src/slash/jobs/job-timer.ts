// This thread ends its process when a job has used up its processor time. A busy job could not check that itself, and
// clock time would count whatever else the machine is doing.

import { writeSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';

const CHECK_MS = 250;
let checking: NodeJS.Timeout | undefined;

/** The process sends the job's allowed seconds when a job begins, and an empty message when it ends. */
parentPort?.on('message', (seconds?: number) => {
  clearInterval(checking);
  if (seconds === undefined) return;
  const began = process.cpuUsage();
  checking = setInterval(() => {
    const { user, system } = process.cpuUsage(began);
    if (user + system < seconds * 1e6) return;
    writeSync(2, `The job used its ${seconds} seconds of processor time.\n`);
    process.kill(process.pid, 'SIGKILL');
  }, CHECK_MS);
});
