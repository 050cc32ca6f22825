import { copyFileSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it, vi } from 'vitest';
import { gatherOldCopies } from '../../src/store/file/copies.js';
import { openStore } from '../../src/store/file/database.js';
import { pedhetl, scratch } from '../support/process.js';

const GOOD = 'test/fixtures/v3/game.db';
const named = (reason, daysAgo) =>
  `pedhetl.${reason}-${new Date(Date.now() - daysAgo * 86_400_000).toISOString().replace(/[:.]/g, '-')}.sqlite`;

/** Starts the terminal on a game with these copies, and returns those that are left. */
function leftOf(good, damaged = []) {
  const { cwd } = pedhetl(['play'], { input: '/roll 1\n' });
  const folder = join(cwd, 'data/backups');
  mkdirSync(folder);
  for (const name of good) copyFileSync(GOOD, join(folder, name));
  for (const name of damaged) writeFileSync(join(folder, name), 'rubbish');
  for (const name of good.filter((each) => each.startsWith('mine'))) utimesSync(join(folder, name), 1000, 1000);
  pedhetl(['play'], { cwd });
  return readdirSync(folder);
}

it('deletes its own copies after 30 days, with their logs, and none that the host named or that is another game’s', () => {
  const old = ['before-upgrade', 'before-restore', 'before-prune', 'rescued'].map((reason) => named(reason, 32));
  const staying = ['mine.sqlite', named('before-prune', 99).replace('pedhetl', 'other'), named('before-restore', 29)];
  expect(leftOf([...old, ...staying], [`${old[1]}-wal`])).toEqual(staying.sort());
});

it('keeps the last good copy, however old', () => {
  const [oldest, lastGood, damaged, recent] = [90, 60, 40, 1].map((days) => named('before-upgrade', days));
  expect(leftOf([oldest, lastGood], [damaged, recent])).toEqual([lastGood, recent]);
});

it('gathers the copies that 1.2.0 left beside the database, and gives them their 30 days', () => {
  const { cwd } = pedhetl(['play'], { input: '/roll 1\n' });
  pedhetl(['backup', 'copy.sqlite'], { cwd });
  const aside = 'pedhetl.before-restore-2026-01-01T10-00-00-000Z.sqlite';
  for (const name of ['pedhetl.v2.sqlite', 'pedhetl.v2-2.sqlite', aside, `${aside}-wal`, 'other.v2.sqlite']) {
    copyFileSync(join(cwd, 'copy.sqlite'), join(cwd, 'data', name));
    utimesSync(join(cwd, 'data', name), 1000, 1000);
  }
  for (const _ of ['gathered', 'still there']) pedhetl(['play'], { cwd });
  expect(readdirSync(join(cwd, 'data'))).toEqual(['backups', 'other.v2.sqlite', 'pedhetl.sqlite']);
  expect(readdirSync(join(cwd, 'data/backups')).map((name) => name.replace(/-\d.*Z/, ''))).toEqual([
    'pedhetl.before-restore.sqlite',
    'pedhetl.before-restore.sqlite-wal',
    'pedhetl.before-upgrade.sqlite',
    'pedhetl.before-upgrade.sqlite',
  ]);
});

it('gives each gathered copy a name of its own, although the clock moves on meanwhile', () => {
  const folder = scratch();
  for (const day of [1, 2])
    copyFileSync(GOOD, join(folder, `pedhetl.before-restore-2026-01-0${day}T10-00-00-000Z.sqlite`));
  let now = Date.now();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now++);
  gatherOldCopies(join(folder, 'pedhetl.sqlite'));
  clock.mockRestore();
  expect(readdirSync(join(folder, 'backups'))).toHaveLength(2);
});

it('leaves alone a second game that is named like such a copy', () => {
  const env = { DATABASE_PATH: 'data/pedhetl.v2.sqlite' };
  const { cwd } = pedhetl(['play'], { input: '/roll 1\n', env });
  pedhetl(['play'], { cwd });
  expect(readdirSync(join(cwd, 'data'))).toEqual(['pedhetl.sqlite', 'pedhetl.v2.sqlite']);
});

it('begins no new game when such a copy is all that is left', () => {
  const { cwd } = pedhetl(['play'], { input: '/roll 1\n' });
  pedhetl(['backup', 'data/pedhetl.v3.sqlite'], { cwd });
  rmSync(join(cwd, 'data/pedhetl.sqlite'));
  expect(pedhetl(['play'], { cwd }).stderr).toMatch(/missing, though there are backups/);
});

it('keeps no backup that fails the full check, which sees what the quick one misses', () => {
  const { cwd } = pedhetl(['play'], { input: '/roll 1\n' });
  const db = new Database(join(cwd, 'data/pedhetl.sqlite')).unsafeMode();
  db.exec(`PRAGMA writable_schema = ON;
    UPDATE sqlite_schema SET sql = replace(sql, '(user)', '(name)') WHERE name = 'players_user'`);
  db.close();
  expect(pedhetl(['backup', 'copy.sqlite'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the copy failed its check'),
  });
  expect(readdirSync(cwd)).toEqual(['data']);
});

it('asks for the flush that survives a power cut on macOS', () => {
  const { database } = openStore(join(scratch(), 'game.sqlite')).handled.add;
  expect(['synchronous', 'fullfsync'].map((name) => database.pragma(name, { simple: true }))).toEqual([2, 1]);
});
