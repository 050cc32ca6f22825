// Work is counted here in queries and rows, since time belongs in the benchmark.

import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { AT_THE_LIMITS, addTime, channelId, nameOf, userId, writeFullest } from '../support/fullest.js';
import { localGame } from '../support/local.js';
import { scratch } from '../support/process.js';

const [gm, sam] = [1, 2].map((number) => ({ user: userId(number), name: 'Sam', channel: channelId(1) }));

function tableOf(sizes) {
  const small = {
    ...AT_THE_LIMITS,
    characters: 200,
    effects: 100,
    scenarios: 20,
    spells: 10,
    casts: 20,
    rests: 2,
    otherTables: 0,
  };
  const all = { ...small, ...sizes };
  return localGame(writeFullest(join(scratch(), 'game.sqlite'), all));
}

afterEach(() => vi.restoreAllMocks());

/** How many queries `act` runs, and how many wide rows they return. */
async function workOf({ store }, act) {
  const statements = Object.getPrototypeOf(store.handled.add);
  const [one, many] = [vi.spyOn(statements, 'get'), vi.spyOn(statements, 'all')];
  await act();
  const wide = many.mock.results
    .flatMap(({ value }) => value)
    .filter((row) => 'pedhetl' in row || 'state' in row || 'dice' in row);
  const work = { queries: one.mock.calls.length + many.mock.calls.length, rows: wide.length };
  vi.restoreAllMocks();
  return work;
}

it('does no more for a page of a large table than of a small one', async () => {
  const sizes = { effects: 2010 };
  const [small, large] = [tableOf(sizes), tableOf({ ...sizes, characters: 1500, effects: 15_010, scenarios: 3000 })];
  for (const [command, shown] of [
    ['status', /of 1,500/],
    ['effect list', /of 15,000/],
    ['scenario list', /of 3,000/],
    ['history', /and 1,[34]95 more/],
  ]) {
    for (const who of [gm, sam]) {
      const work = await workOf(large, async () => expect((await large.run(who, command)).text).toMatch(shown));
      expect(work, command).toEqual(await workOf(small, () => small.run(who, command)));
    }
  }
});

it('lists the first spells to end, and the first to outlast an hour, without reading them all', async () => {
  const sizes = { characters: 1000, effects: 0, spells: 100, casts: 20_000, rests: 0 };
  const { run, store } = tableOf(sizes);
  const { database } = store.handled.add;
  addTime(database.name, sizes);
  // The 10,000 hidden ones are to end first.
  database.exec('UPDATE in_force SET ends = iif(open, entry, 1), target = NULL');
  const read = vi.spyOn(store.inForce.soonest, 'all');
  expect((await run(sam, 'status')).field('In force')).toMatch(/^.* · 1 second\n.* · 2 seconds\n.*and over 100 more$/s);
  expect((await run(gm, 'scenario pass', { time: '1 hour' })).field('Time left')).toMatch(/^.* · 1 second\n/);
  expect(read.mock.results.flatMap(({ value }) => value)).toHaveLength(2500);
});

it('exports rests of thousands whole, one to a batch', async () => {
  const { game, seatOf, run } = tableOf({ characters: 1500 });
  expect(game.exportBatch(seatOf(gm), game.journal(seatOf(gm)), 21)).toHaveLength(1);
  const { entries } = JSON.parse((await run(gm, 'export')).file('.json'));
  expect(entries.slice(19).map(({ changes }) => changes.length)).toEqual([1, 1500, 1500, 1500, 1500]);
});

it('keeps one copy of a description and of the effects for all the casts that had them', async () => {
  const { run, press, store } = tableOf({});
  const { database } = store.handled.add;
  const bytes = () => database.pragma('page_count', { simple: true }) * 2048;
  const before = bytes();
  const first = await run(sam, 'cast', { spell: nameOf(2) });
  for (let casts = 0; casts < 50; casts++) await run(sam, 'cast', { spell: nameOf(2) });
  expect(bytes() - before).toBeLessThan(100_000);
  await run(gm, 'spell edit', { spell: nameOf(2), description: 'Rewritten' });
  const details = async ({ buttons }) => (await press(sam, buttons[2].custom_id)).text;
  expect(await details(first)).toMatch(/語{3900}.*000001 \+2/s);
  expect(await details(await run(sam, 'cast', { spell: nameOf(2) }))).toContain('Rewritten');
});

it('refuses a table’s 1,001st character, unless a newcomer’s cast makes it', async () => {
  const { run } = tableOf({ characters: 999, rests: 0 });
  const [ana, lee] = ['ana', 'lee'].map((user) => ({ ...sam, user }));
  const CAST = { level: 1, pedhetl: 5, hlakme: 4 };
  const FULL = /^A table has at most 1,000 characters/;
  expect((await run(ana, 'character create', { name: 'Last' })).text).toMatch(/^Created/);
  expect((await run(lee, 'character create', { name: 'More' })).text).toMatch(
    /at most 1,000.*\/cast level:3 pedhetl:4 hlakme:4/,
  );
  expect((await run(ana, 'cast', { ...CAST, character: 'More' })).text).toMatch(FULL);
  expect((await run(lee, 'cast', CAST)).title).toMatch(/Spell/);
  for (const number of [1, 2]) await run(gm, 'character delete', { character: nameOf(number) });
  expect((await run(ana, 'character create', { name: 'More' })).text).toMatch(/^Created/);
});

it('refuses a table’s 1,001st effect, and still replaces one', async () => {
  const { run } = tableOf({ effects: 999 });
  const add = async (name) => {
    const reply = await run(gm, 'effect add', { name, dice: 1, character: nameOf(1) });
    return (reply.followUps[0] ?? reply).text;
  };
  expect(await add('Last')).toContain('+1 die');
  expect(await add('More')).toMatch(/^A table has at most 1,000 effects/);
  expect(await add('Last')).toContain('It replaces');
});

it('imports all of a long list or none', async () => {
  const { run, game, seatOf } = tableOf({});
  const rows = Array.from({ length: 200 }, (_, index) => `${nameOf(index + 1)},5,${`${index}.`.padEnd(4000, 'x')}`);
  const bytes = Buffer.from(`name,level,description\n${rows.join('\n')}`);
  const file = { kind: 'file', size: bytes.length, open: () => [bytes] };
  const book = () => game.wholeBook(seatOf(gm)).map(({ description }) => description.slice(0, 4));
  const before = book();
  expect((await run(gm, 'spell import', { file })).text).toMatch(/^Nothing was imported. Fix 10 faults/);
  expect(book()).toEqual(before);
  expect((await run(gm, 'spell import', { file, replace: true })).text).toContain('190 added, 10 replaced');
  expect(book()).toEqual(rows.map((row) => row.split(',')[2].slice(0, 4)));
  expect((await run(gm, 'spell import', { file })).text).toContain('200 skipped');
});
