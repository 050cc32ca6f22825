import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { sharedJobs } from '../../src/slash/jobs/shared-jobs.js';
import { workerPool } from '../../src/slash/jobs/worker-pool.js';
import { localGame } from '../support/local.js';

const logged = [];
const log = pino({}, { write: (line) => logged.push(line) });
const run = workerPool(new URL('../support/odd-worker.js', import.meta.url), [], log);

it.each([
  ['fillMemory', /out of memory/],
  ['spin', /used its 1 seconds of processor time/],
])('refuses a job that would %s, logs why, and does the next', async (name, cause) => {
  await expect(run(name)).rejects.toThrow(/more than I can work through/);
  expect(logged.at(-1)).toMatch(cause);
  expect(await run('priority')).toBeGreaterThanOrEqual(10);
});

it('does not count the time that a job spends waiting', async () => {
  expect(await run('wait')).toBe('waited');
});

it('ends a process that a file has made large, and keeps one that stayed small', async () => {
  expect(await run('holdLargeFile')).not.toBe(await run('chart'));
  expect(await run('chart')).toBe(await run('chart'));
});

it('passes on a job’s own error, with where it arose', async () => {
  await expect(run('fault')).rejects.toMatchObject({ stack: expect.stringMatching(/SyntaxError.*odd-worker/s) });
});

it('gives one table one turn at a time, however many ask there', async () => {
  const { game, seatOf } = localGame();
  const jobs = sharedJobs(run, game);
  const begun = [];
  const ask = (user, channel, work) =>
    jobs.later(seatOf({ user, channel }), {}, () => begun.push(user) && work).finish();
  const never = new Promise(() => {});
  ask('sam', 'full', never);
  ask('ana', 'full', never);
  await ask('lee', 'other', setImmediate());
  expect(begun).toEqual(['sam', 'lee']);
});

it('takes 50 MiB of imports a day from a user', async () => {
  const jobs = sharedJobs(run, localGame().game);
  const store = (user, mebibytes) => jobs.countImport({ user }, mebibytes * 2 ** 20).then(() => 'stored');
  expect(await store('sam', 45)).toBe('stored');
  await expect(store('sam', 6)).rejects.toThrow(/more than 50 MiB of imports in a day.*24 hours/);
  expect([await store('sam', 5), await store('ana', 10)]).toEqual(['stored', 'stored']);
});

it('reads one large file at a time, and a small one meanwhile', async () => {
  const { game, seatOf } = localGame();
  const jobs = sharedJobs(run, game);
  const begun = [];
  const ask = (user, bytes, work) =>
    jobs.later(seatOf({ user, channel: user }), {}, () => begun.push(user) && work, bytes).finish();
  ask('sam', 9e6, new Promise(() => {}));
  ask('ana', 9e6, Promise.resolve());
  await ask('lee', 9e4, setImmediate());
  expect(begun.toSorted()).toEqual(['lee', 'sam']);
});
