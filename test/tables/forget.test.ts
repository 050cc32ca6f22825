import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { openGame } from '../../src/game/game.js';
import { seatFor } from '../../src/local/seats.js';
import { openStore } from '../../src/store/file/database.js';
import { scratch } from '../support/process.js';

let requests = 0;
const seat = (name, channel = 0) => ({ ...seatFor(name, String(++requests)), channel: String(channel) });
const onDisk = (path) => readFileSync(path, 'latin1') + readFileSync(`${path}-wal`, 'latin1');

function forget(game, name) {
  const leaver = seat(name);
  game.forget(leaver, leaver.user);
  return game.scrubbed();
}

it('leaves no copy of a name in a file whose pages have been split and shuffled', async () => {
  const path = join(scratch(), 'game.sqlite');
  const store = openStore(path);
  const game = openGame(store);
  const random = seedrandom('forget');
  const below = (limit) => Math.floor(random() * limit);
  game.together(() => {
    for (let casts = 0; casts < 3000; casts++) {
      const name = `who${below(60)}q`;
      const order = { level: 5, pedhetl: 5, hlakme: 4, modifier: 2, character: `${name}${below(3)}`, note: name };
      game.cast(seat(name, below(20)), order);
    }
  });
  for (let leaver = 0; leaver < 30; leaver++) {
    await forget(game, `who${leaver}q`);
    expect(onDisk(path).includes(`who${leaver}q`)).toBe(false);
  }
  expect(onDisk(path).includes('who30q')).toBe(true);
  store.close();
});

it('finishes erasing once another program stops reading', async () => {
  const path = join(scratch(), 'game.sqlite');
  const store = openStore(path);
  const game = openGame(store);
  game.roll(seat('zyxx'), { dice: 1 });
  const reader = new Database(path).exec('BEGIN; SELECT * FROM players');
  await Promise.race([forget(game, 'zyxx'), sleep(200)]);
  expect(onDisk(path).includes('zyxx')).toBe(true);
  reader.close();
  await game.scrubbed();
  expect(onDisk(path).includes('zyxx')).toBe(false);
  store.close();
});

function longGame(path, entries, where = {}) {
  const store = openStore(path);
  const game = openGame(store);
  game.together(() => {
    for (let made = 0; made < entries; made++)
      game.roll({ ...seat('zyxx'), ...where }, { dice: 1, note: 'zyxx '.repeat(40) });
  });
  return { store, game };
}

it('does not rewrite the file for a user that it has nothing of', async () => {
  const path = join(scratch(), 'game.sqlite');
  const { store, game } = longGame(path, 1);
  const before = readFileSync(path);
  await forget(game, 'stranger');
  expect([readFileSync(path).equals(before), onDisk(path).includes('stranger')]).toEqual([true, false]);
  store.close();
});

it('rewrites the file once for erasures that come together', async () => {
  const path = join(scratch(), 'game.sqlite');
  const { store, game } = longGame(path, 1);
  const names = Array.from({ length: 10 }, (_, index) => `who${index}q`);
  for (const name of names) game.roll(seat(name), { dice: 1 });
  // Each VACUUM counts as a change of schema.
  const rewrites = () => store.handled.add.database.pragma('schema_version', { simple: true });
  const before = rewrites();
  await Promise.all(names.map((name) => forget(game, name)));
  expect([rewrites() - before, /who\dq/.test(onDisk(path))]).toEqual([1, false]);
  store.close();
});

it.each([
  ['a server’s table', {}],
  ['a direct message', { direct: true }],
])('sweeps a long journal at %s in steps, and finishes after a restart', async (_, where) => {
  const path = join(scratch(), 'game.sqlite');
  const first = longGame(path, 3500, where);
  void forget(first.game, 'zyxx');
  first.store.close();
  const store = openStore(path);
  expect(onDisk(path).includes('zyxx zyxx')).toBe(true);
  store.scrubber.settle();
  expect(onDisk(path).includes('zyxx')).toBe(false);
  expect(store.journal.length.get(1)).toBe(where.direct ? 0 : 3500);
  store.close();
});

it('erases a cast that version 2 left waiting for the leaver’s character, by its name', async () => {
  const store = openStore(':memory:');
  const game = openGame(store);
  game.createCharacter(seat('zyxx'), { name: 'Arumél' });
  const [{ form }, other] = ['ARUMEL', 'Other'].map((character) => game.cast(seat('GM'), { level: 1, character }));
  store.handled.add.database.exec('UPDATE drafts SET character_id = NULL');
  await forget(game, 'zyxx');
  expect(() => game.statsForm(seat('GM'), form.draft)).toThrow(/used up/);
  expect(game.statsForm(seat('GM'), other.form.draft).character).toBe('Other');
});

it('erases a direct message’s spells, with the copies that its casts kept', async () => {
  const path = join(scratch(), 'game.sqlite');
  const store = openStore(path);
  const game = openGame(store);
  const alone = () => ({ ...seat('Sam'), direct: true });
  game.addSpell(alone(), {
    name: 'Ward',
    key: 'ward',
    level: 1,
    design: null,
    damage: 0,
    lasts: 0,
    description: 'zyxx',
  });
  game.addEffect(alone(), { name: 'zyxx', dice: 1 });
  game.addEffect(alone(), { name: 'zyxx too', lasts: 'permanent' });
  game.cast(alone(), { spell: 'Ward', pedhetl: 5, hlakme: 4 });
  await forget(game, 'Sam');
  expect(onDisk(path)).not.toContain('zyxx');
  store.close();
});

it('erases the permanent and the run-out effects on the leaver’s characters', async () => {
  const path = join(scratch(), 'game.sqlite');
  const store = openStore(path);
  const game = openGame(store);
  game.createCharacter(seat('Sam'), { name: 'Arumél' });
  for (const lasts of ['permanent', 10])
    game.addEffect(seat('GM'), { name: `zyxx ${lasts}`, character: 'Arumél', lasts });
  game.passTime(seat('GM'), 60);
  await forget(game, 'Sam');
  expect(onDisk(path)).not.toContain('zyxx');
  store.close();
});

it('erases someone at many tables a few at a time, and marks each board as one that can wait', async () => {
  const store = openStore(':memory:');
  const game = openGame(store);
  for (let table = 0; table < 300; table++) {
    game[table % 2 ? 'startScenario' : 'createCharacter'](seat('zyxx', table), { name: 'Mine' });
    game.trackBoard(seat('zyxx', table), { message: '1', channel: table, mayEmbed: true }, 'drawn');
  }
  const boards = [];
  game.afterCommit(({ kind, canWait }) => kind === 'messagesStale' && boards.push(canWait));
  const left = store.handled.add.database
    .prepare('SELECT (SELECT count(*) FROM gms) + count(*) FROM characters WHERE name IS NOT NULL')
    .pluck();
  const leaver = seat('zyxx');
  expect(game.forget(leaver, leaver.user)).toBe(false);
  expect(left.get()).toBeGreaterThan(200);
  game.createCharacter(seat('zyxx', 'new'), { name: 'Afterwards' });
  await game.scrubbed();
  expect([left.get(), boards.length, game.tablesWithStaleMessages().length]).toEqual([1, 300, 300]);
  expect(boards.filter((canWait) => !canWait).length).toBeLessThan(60);
});

it('erases the leaver’s stats, and the words of calls that they made or that were for them', async () => {
  const path = join(scratch(), 'game.sqlite');
  const store = openStore(path);
  const game = openGame(store);
  game.roll(seat('Sam'), { stat: 'zyxx stat', dice: 2, against: 2 });
  game.call(seat('GM'), { stat: 'zyxx test', note: 'zyxx note', player: { kind: 'user', id: seat('Sam').user } });
  await forget(game, 'Sam');
  expect(onDisk(path)).not.toContain('zyxx');
  game.call(seat('GM'), { spell: 'zyxx label', level: 1, note: 'zyxx note' });
  await forget(game, 'GM');
  expect([onDisk(path).includes('zyxx'), game.viewDice(seat('Ana'), 1).forAsker.contest.against]).toEqual([false, 2]);
  store.close();
});

it('erases a party call’s note that was for the leaver or names their character, and no other', async () => {
  const store = openStore(':memory:');
  const game = openGame(store);
  const call = (note) => game.call(seat('GM'), { level: 1, note });
  for (const note of ['Before ARUMÉL comes', 'The tide turns']) call(note);
  game.createCharacter(seat('Sam'), { name: 'Arumél' });
  call('Hold it, old Aru');
  await forget(game, 'Sam');
  expect([1, 2, 3].map((id) => store.calls.byId.get(1, id).note)).toEqual([null, 'The tide turns', null]);
});

it('rewrites a large shared file at the first quiet moment, and not while tables play', async () => {
  const path = join(scratch(), 'game.sqlite');
  const { store, game } = longGame(path, 1);
  const { database } = store.handled.add;
  database.exec('CREATE TABLE ballast AS SELECT zeroblob(9000000)');
  store.scrubber.isShared = true;
  const rewrites = () => database.pragma('schema_version', { simple: true });
  const before = rewrites();
  await forget(game, 'zyxx');
  store.scrubber.lastRequestAt = performance.now() + 60_000;
  await store.scrubber.catchUp();
  expect(rewrites()).toBe(before);
  store.scrubber.lastRequestAt = performance.now() - 60_000;
  for (const _ of ['owed', 'done']) await store.scrubber.catchUp();
  expect([rewrites(), onDisk(path).includes('zyxx')]).toEqual([before + 1, false]);
  store.close();
});
