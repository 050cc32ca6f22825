import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { pedhetl, scratch, spawnBot } from '../support/process.js';
import { eventually, STATS, useOwnDiscord } from '../support/table.js';

const CAST = { level: 5, ...STATS, modifier: 3 };
const daily = (day) => `pedhetl.daily-2030-01-${day}.sqlite`;

let discord;
let sam;
useOwnDiscord((opened) => {
  ({ discord, sam } = opened);
});

/** A bot whose hours pass in a blink, on the day that `setDay` last gave. `more` is loaded into it too. */
function botWithClock(cwd, env = {}, more = '') {
  const [day, hook] = [join(cwd, 'day'), join(cwd, 'clock.cjs')];
  const setDay = (number) => writeFileSync(`${day}.new`, `2030-01-${number}`) ?? renameSync(`${day}.new`, day);
  writeFileSync(
    hook,
    `const fs = require('node:fs');
     Date.prototype.toISOString = () => fs.readFileSync(${JSON.stringify(day)}, 'utf8') + 'T12:00:00.000Z';
     const every = setInterval;
     globalThis.setInterval = (work, ms) => every(work, ms === 3600000 ? 50 : ms);
     ${more}`,
  );
  setDay(10);
  const bot = spawnBot(discord, { cwd, env: { BACKUPS: '', NODE_OPTIONS: `-r ${hook}`, ...env } });
  return Object.assign(bot, { setDay, backups: () => readdirSync(join(cwd, 'data/backups')) });
}

function gameWith(...backups) {
  const { cwd } = pedhetl(['play']);
  mkdirSync(join(cwd, 'data/backups'));
  for (const name of backups) writeFileSync(join(cwd, 'data/backups', name), 'old');
  return cwd;
}

it('takes a private copy each day by default, and keeps seven', async () => {
  const bot = await botWithClock(gameWith(...['01', '02', '03', '04', '05', '06'].map(daily))).ready;
  await eventually(() => expect(bot.output).toMatch(/"level":30.*2030-01-10.*Took the daily backup/));
  await sam.run('cast', CAST);
  bot.setDay(11);
  await eventually(() => expect(bot.backups()).toEqual(['02', '03', '04', '05', '06', 10, 11].map(daily)));
  const copy = (day) => join(bot.cwd, 'data/backups', daily(day));
  const casts = (day) => new Database(copy(day)).prepare('SELECT count(*) FROM entries').pluck().get();
  expect([casts(10), casts(11), statSync(copy(11)).mode & 0o777]).toEqual([0, 1, 0o600]);
});

it('deletes its own old and unfinished copies, and no other file', async () => {
  const others = [
    'monday.sqlite',
    'other.daily-2030-01-01.sqlite',
    'pedhetl-2030-01-01.sqlite',
    `${daily('01')}.gz`,
    'x.1.partial',
  ];
  const bot = await botWithClock(gameWith(...others, daily('01'), daily(31), `${daily('02')}.9.partial`), {
    BACKUPS: '1',
  }).ready;
  await eventually(() => expect(bot.backups()).toEqual([...others, daily(10)].sort()));
});

it('takes none with BACKUPS=0', async () => {
  const bot = await botWithClock(scratch(), { BACKUPS: '0' }).ready;
  await sam.run('cast', CAST);
  await bot.stop();
  expect(readdirSync(join(bot.cwd, 'data'))).toEqual(['pedhetl.sqlite']);
});

it.each([
  [
    'would fill the disk',
    'fs.statfsSync = () => ({ bavail: 1, bsize: 4096 }); require("node:module").syncBuiltinESMExports()',
    /room for play/,
  ],
  [
    'is cut short',
    'if (process.argv[2] === "backup") { fs.writeFileSync(process.argv.at(-1) + ".1.partial", ""); process.exit(9) }',
    /Command failed/,
  ],
])('plays on, keeps the old ones and logs why when a backup %s', async (_, fault, cause) => {
  const bot = await botWithClock(gameWith(daily('01'), daily('02')), { BACKUPS: '1' }, fault).ready;
  await eventually(() => expect(bot.output).toMatch(new RegExp(`${cause.source}.*The daily backup failed`)));
  expect((await sam.run('cast', CAST)).dice).toHaveLength(8);
  expect([await bot.stop(), bot.backups()]).toEqual([0, [daily('01'), daily('02')]]);
});
