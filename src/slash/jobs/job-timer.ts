// A thread that ends its process once a job has used its processor time. A job that is busy could not check for
// itself, and time on the clock would count whatever else the machine is doing.

import { writeSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';

const CHECK_MS = 250;
let checking: NodeJS.Timeout | undefined;

/** Told the seconds that a job may take as it begins, and nothing as it ends. */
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
