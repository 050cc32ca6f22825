import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { pedhetl, scratch, spawnBot } from '../support/process.js';
import { attachment, eventually, STATS, useOwnDiscord } from '../support/table.js';

const CAST = { level: 5, ...STATS, modifier: 3 };

let discord;
let sam;
useOwnDiscord((opened) => {
  ({ discord, sam } = opened);
});

function entriesIn(path) {
  const db = new Database(path);
  const entries = db.prepare('SELECT count(*) FROM entries').pluck().get();
  db.close();
  return entries;
}

it.each([
  ['its three files are', ({ database }) => ['', '-wal', '-shm'].map((ending) => rmSync(database + ending))],
  ['its main file is', ({ database }) => rmSync(database)],
  ['its log is', ({ database }) => rmSync(`${database}-wal`)],
  ['its folder is', ({ cwd }) => rmSync(join(cwd, 'data'), { recursive: true })],
])('saves the game again and stops when %s deleted, and loses no cast that it answered', async (_, lose) => {
  const bot = await spawnBot(discord).ready;
  await sam.run('cast', CAST);
  lose(bot);
  let answered = 1;
  void sam.run('cast', CAST).then(({ dice }) => {
    answered += Number(dice.length > 0);
  });
  expect([await bot.exited, bot.output]).toEqual([1, expect.stringMatching(/deleted or replaced while in use/)]);
  await spawnBot(discord, { cwd: bot.cwd }).ready;
  expect((await sam.journal()).entries.length).toBeGreaterThanOrEqual(answered);
});

it('saves it when the bot is stopped straight after the deletion', async () => {
  const bot = await spawnBot(discord).ready;
  await sam.run('cast', CAST);
  rmSync(join(bot.cwd, 'data'), { recursive: true });
  await bot.stop();
  expect(entriesIn(bot.database)).toBe(1);
});

it('leaves a file that was put in its place, and keeps the game among the backups', async () => {
  const bot = await spawnBot(discord).ready;
  await sam.run('cast', CAST);
  copyFileSync('test/fixtures/v1/game.db', join(bot.cwd, 'other'));
  renameSync(join(bot.cwd, 'other'), bot.database);
  await bot.exited;
  const [rescued] = readdirSync(join(bot.cwd, 'data/backups'));
  expect([rescued, entriesIn(join(bot.cwd, 'data/backups', rescued))]).toEqual([expect.stringContaining('rescued'), 1]);
  expect(readFileSync(bot.database).equals(readFileSync('test/fixtures/v1/game.db'))).toBe(true);
});

it('stops when a backup is copied over it, and plays on only after a restore', async () => {
  const bot = await spawnBot(discord).ready;
  const [{ cwd }, backup] = [bot, 'data/backups/monday.sqlite'];
  await sam.run('cast', CAST);
  pedhetl(['backup', backup], { cwd });
  await sam.run('cast', CAST);
  writeFileSync(bot.database, readFileSync(join(cwd, backup)));
  expect([await bot.exited, bot.output]).toEqual([1, expect.stringMatching(/copied over/)]);
  expect(pedhetl(['play'], { cwd }).stderr).toContain(`pedhetl restore ${backup}`);
  pedhetl(['restore', backup], { cwd });
  expect(entriesIn(bot.database)).toBe(1);
});

it('folds the log into the main file soon after play stops', async () => {
  const bot = await spawnBot(discord).ready;
  for (let casts = 0; casts < 3; casts++) await sam.run('cast', CAST);
  await eventually(() => {
    const alone = join(scratch(), 'alone.sqlite');
    copyFileSync(bot.database, alone);
    expect(entriesIn(alone)).toBe(3);
  }, 250);
});

it('erases a waiting upload after its day, with no other import', async () => {
  const bot = await spawnBot(discord).ready;
  await sam.run('gm add', { who: sam.who });
  await sam.run('spell import', { file: attachment(discord, 'zyxx,zyxy\nzyxx,zyxx') });
  const isOnDisk = () => ['', '-wal'].some((ending) => readFileSync(bot.database + ending, 'latin1').includes('zyxx'));
  expect(isOnDisk()).toBe(true);
  new Database(bot.database).exec('UPDATE uploads SET at = at - 25 * 3600000').close();
  await eventually(() => expect(isOnDisk()).toBe(false), 250);
});
