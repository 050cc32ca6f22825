import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { pino } from 'pino';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { commands } from '../../commands/index.js';
import { openGame } from '../../src/game/game.js';
import { seatFor } from '../../src/local/seats.js';
import { batchRequests } from '../../src/slash/dispatch/batch.js';
import { createDispatcher } from '../../src/slash/dispatch/dispatch.js';
import { openStore } from '../../src/store/file/database.js';
import { scratch } from '../support/process.js';

// No reply gives up waiting, however slow the machine.
vi.mock('../../src/slash/dispatch/waiting.js', async (original) => ({
  ...(await original()),
  orAfter: (_, work) => work,
}));

const CAST = { level: 5, pedhetl: 5, hlakme: 4 };
let path;
let store;
let dispatcher;
let requests = 0;

const seat = (name, channel) => seatFor(name, String(++requests), channel);
const ask = (who, name, values = {}, channel = undefined) =>
  dispatcher.answer({ kind: 'command', seat: seat(who, channel), name, values });

function committed(sql) {
  const db = new Database(path, { readonly: true });
  const values = db.prepare(sql).pluck().all();
  db.close();
  return values;
}

beforeEach(() => {
  path = join(scratch(), 'game.sqlite');
  store = openStore(path);
  const game = openGame(store);
  dispatcher = createDispatcher(commands, game, pino({ level: 'silent' }), { inTurn: batchRequests(game) });
});
afterEach(() => {
  vi.restoreAllMocks();
  store.close();
});

it('answers none of a batch before its commit, and leaves no trace of one that is refused halfway', async () => {
  // With the clock stopped, all three fit in one batch.
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const [first, refused, last] = [
    ask('Sam', 'cast', CAST),
    ask('Ana', 'cast', { ...CAST, modifier: -5 }, 'second'),
    ask('Lee', 'cast', CAST, 'third'),
  ];
  await first;
  expect(committed('SELECT name FROM characters')).toEqual(['Sam', 'Lee']);
  expect((await refused).text).toMatch(/No dice to roll/);
  expect((await last).embed.footer).toContain('#1');
});

it('takes back a whole batch when the disk fills, and then plays each request once', async () => {
  const { database } = store.handled.add;
  await ask('GM', 'roll', { dice: 1 });
  database.pragma(`max_page_count = ${database.pragma('page_count', { simple: true })}`);
  const rolls = Array.from({ length: 60 }, (_, index) =>
    ask('Sam', 'roll', { dice: 1, note: 'x'.repeat(200) }, `table ${index}`),
  );
  const refused = ask('Lee', 'export', { scenario: 'None' });
  expect((await ask('Ana', 'history')).embed.title).toMatch(/History/);
  expect(committed('SELECT id FROM entries').length).toBeLessThan(61);

  expect((await refused).text).toMatch(/no scenario called/);

  database.pragma('max_page_count = 1000000');
  for (const { embed } of await Promise.all(rolls)) expect(embed.footer).toMatch(/#1\n/);
  expect(committed('SELECT id FROM entries')).toHaveLength(61);
});

it('has erased a player from the file by the time it says so, even in a batch', async () => {
  await Promise.all(Array.from({ length: 200 }, (_, index) => ask(index % 2 ? 'Zyxx' : 'Ana', 'roll', { dice: 1 })));
  await ask('Zyxx', 'cast', { ...CAST, character: 'Zyxx the Bold', spell: 'Zyxx’s Doom', note: 'Zyxx sneezes' });
  const leaver = seat('Zyxx');
  const forgotten = dispatcher.answer({ kind: 'press', seat: leaver, id: `forget:${leaver.user}`, values: {} });
  const other = ask('Ana', 'cast', CAST, 'other');
  expect((await forgotten).text).toMatch(/You are forgotten/);
  for (const file of [path, `${path}-wal`]) expect(readFileSync(file, 'latin1')).not.toMatch(/zyxx/i);
  expect((await other).embed.footer).toContain('#1');
});

it('lets users take turns, so that one’s flood does not keep another waiting for all of it', async () => {
  const flood = Array.from({ length: 300 }, () => ask('Sam', 'roll', { dice: 1 }));
  expect((await ask('Ana', 'roll', { dice: 1 })).embed.footer).toMatch(/#2$/);
  const numbers = (await Promise.all(flood)).map(({ embed }) => Number(embed.footer.match(/#(\d+)/)[1]));
  expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
});

it('answers another table after one of a crowd’s requests, however much time is left', async () => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const crowd = Array.from({ length: 30 }, (_, index) => ask(`Player ${index}`, 'roll', { dice: 1 }));
  await ask('Ana', 'roll', { dice: 1 }, 'other');
  expect(committed('SELECT id FROM entries')).toHaveLength(2);
  await Promise.all(crowd);
});

it('tells of a lost reply that another process noted after this one started', async () => {
  const { tells } = await ask('Sam', 'cast', CAST);
  const other = openStore(path);
  openGame(other).noteMissed(seat('Sam'), tells, true);
  other.close();
  expect((await ask('Sam', 'help')).followUp.text).toMatch(/^You missed #1/);
});
