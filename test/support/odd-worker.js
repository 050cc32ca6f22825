// A job process whose jobs misbehave, each with a second of processor time.

import { getPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveJobs } from '../../dist/src/slash/jobs/worker.js';

const held = [];
const JOBS = {
  priority: async () => getPriority(),
  chart: async () => process.pid,
  async holdLargeFile() {
    held.push(Buffer.alloc(120 * 2 ** 20, 1));
    return process.pid;
  },
  wait: () => sleep(2000, 'waited'),
  spin() {
    for (;;);
  },
  // One allocation too large for the heap, which a thread's limit would not contain.
  fillMemory: () => Array.from({ length: 8 }, () => new Array(30_000_000).fill(0.5)).length,
  fault: () => JSON.parse('{'),
};

serveJobs(
  ({ name }) => JOBS[name](),
  ({ name }) => ({ seconds: name === 'fillMemory' ? 60 : 1, holdsFile: name === 'holdLargeFile' }),
);
