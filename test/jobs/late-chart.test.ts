import { once } from 'node:events';
import { pino } from 'pino';
import { expect, it, vi } from 'vitest';
import { commands } from '../../commands/index.js';
import { createDispatcher } from '../../src/slash/dispatch/dispatch.js';
import { sharedJobs } from '../../src/slash/jobs/shared-jobs.js';
import { localGame } from '../support/local.js';

// Every reply gives up waiting at once.
vi.mock('../../src/slash/dispatch/waiting.js', async (original) => ({
  ...(await original()),
  orAfter: async (_, __, instead) => instead,
}));

it('sends odds without a chart that is still waiting its turn, and never draws it', async () => {
  const { game, seatOf } = localGame();
  const run = vi.fn(async () => new Uint8Array());
  const jobs = sharedJobs(run, game);
  const seat = seatOf({ user: 'sam', name: 'Sam', channel: 'table' });
  const inTurn = (work) => jobs.later(seat, {}, work).finish();
  const longExport = new EventTarget();
  const ended = once(longExport, 'end');
  inTurn(() => ended);

  const dispatcher = createDispatcher(commands, game, pino({ level: 'silent' }), { jobs });
  const values = { level: 5, pedhetl: 5, hlakme: 4 };
  const reply = await dispatcher.answer({ kind: 'command', seat, name: 'odds', values });
  longExport.dispatchEvent(new Event('end'));
  await inTurn(async () => {});
  expect([reply.embed.title, run.mock.calls]).toEqual([expect.stringContaining('Odds'), []]);
});
