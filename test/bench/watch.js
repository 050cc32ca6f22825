// What a load costs everyone else: another table's longest wait, and the memory of the bot with its jobs. Linux only.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { channel, person } from '../support/interactions.js';
import { CAST } from './harness.js';

const OTHER = [person('Ana'), channel()];

/** A job's process may end at any moment. */
function megabytesOf(pid, field) {
  try {
    return Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(new RegExp(`${field}:\\s*(\\d+)`))[1]) / 1024;
  } catch {
    return 0;
  }
}

/** The most that the bot's own process has ever held. */
export const peakOf = ({ bot }) => megabytesOf(bot.child.pid, 'VmHWM');

/** Resident sizes are added up, so the pages of Node that they share count once for each. */
function withJobs({ bot: { child } }) {
  const jobs = readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8').split(' ');
  return [child.pid, ...jobs].reduce((sum, pid) => sum + megabytesOf(pid, 'VmRSS'), 0);
}

export async function whileAnotherTableCasts(side, load) {
  const cast = () => side.time(...OTHER, 'cast', CAST, /Spell/);
  await cast();
  let [waitMs, megabytes, isDone] = [0, 0, false];
  const began = performance.now();
  const loaded = load().finally(() => {
    isDone = true;
  });
  loaded.catch(() => {});
  do {
    waitMs = Math.max(waitMs, await cast());
    megabytes = Math.max(megabytes, withJobs(side));
    await sleep(5);
  } while (!isDone);
  await loaded;
  return { waitMs, megabytes, seconds: (performance.now() - began) / 1000 };
}
