import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import Database from 'better-sqlite3';
import seedrandom from 'seedrandom';
import { expect, it, vi } from 'vitest';
import { openGame } from '../../src/game/game.js';
import { openStore } from '../../src/store/store.js';
import { seatFor } from '../../src/terminal/seats.js';
import { scratch } from '../support/process.js';

let requests = 0;
const seat = (name, channel = 0) => ({ ...seatFor(name, String(++requests)), channel: String(channel) });
const onDisk = (path) => readFileSync(path, 'latin1') + readFileSync(`${path}-wal`, 'latin1');

function forget(game, name) {
  const leaver = seat(name);
  game.forget(leaver, leaver.user);
  return nextTurn();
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
  await forget(game, 'zyxx');
  expect(onDisk(path).includes('zyxx')).toBe(true);
  reader.close();
  await vi.waitFor(() => expect(onDisk(path).includes('zyxx')).toBe(false), { timeout: 20_000 });
  store.close();
});
