import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { pedhetl, spawnBot } from '../support/process.js';
import { STATS, useOwnDiscord } from '../support/table.js';

const CAST = { level: 5, ...STATS, modifier: 3 };

let discord;
let sam;
useOwnDiscord((opened) => {
  ({ discord, sam } = opened);
});

/** One cast, a backup, `lost` moves, and a kill that leaves the log behind. */
async function crashed(lost = () => sam.run('cast', CAST)) {
  const bot = await spawnBot(discord, { env: { BACKUPS: '0' } }).ready;
  await sam.run('cast', CAST);
  pedhetl(['backup', 'monday.sqlite'], { cwd: bot.cwd });
  const result = await lost();
  await bot.stop('SIGKILL');
  discord.gateway.sessions.clear();
  return { ...bot, result };
}

it('names the leftover log when a backup is copied into place by hand, and changes neither', async () => {
  const { cwd, database } = await crashed();
  copyFileSync(join(cwd, 'monday.sqlite'), database);
  const contents = () => ['', '-wal'].map((ending) => readFileSync(database + ending, 'latin1'));
  const before = contents();
  expect(pedhetl(['play'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/pedhetl.sqlite-wal is a log left over/),
  });
  expect(contents().join() === before.join()).toBe(true);
});
