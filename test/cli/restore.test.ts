import {
  chownSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { person } from '../support/interactions.js';
import { pedhetl, scratch, spawnBot } from '../support/process.js';
import { editOf, STATS, seat, useOwnDiscord } from '../support/table.js';

const CAST = { level: 5, ...STATS, modifier: 3 };

let discord;
let where;
let sam;
useOwnDiscord((opened) => {
  ({ discord, where, sam } = opened);
});

/** One cast, a backup, `lost` moves, and a kill that leaves the log behind. */
async function crashed(lost = () => sam.run('cast', CAST)) {
  const bot = await spawnBot(discord).ready;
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

const entriesIn = (path) => new Database(path).prepare('SELECT count(*) FROM entries').pluck().get();

it.each([
  ['a crash', () => {}],
  ['a bad hand restore', ({ cwd, database }) => copyFileSync(join(cwd, 'monday.sqlite'), database)],
  ['damage', ({ database }) => writeFileSync(database, 'rubbish'.repeat(999))],
  ['the loss of the file', ({ database }) => rmSync(database)],
])('restores after %s, and sets aside what was there as it was', async (_, spoil) => {
  const bot = await crashed();
  spoil(bot);
  const inFolder = () =>
    readdirSync(join(bot.cwd, 'data'), { recursive: true })
      .filter((name) => /sqlite(-wal)?$/.test(name))
      .map((name) => readFileSync(join(bot.cwd, 'data', name), 'latin1'));
  const before = inFolder();
  expect(pedhetl(['restore', 'monday.sqlite'], bot)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/set aside as.*before-restore\S+-wal/s),
  });
  expect(before.map((old) => inFolder().includes(old))).toEqual(before.map(() => true));
  expect(statSync(bot.database).mode & 0o777).toBe(0o600);
  await spawnBot(discord, { cwd: bot.cwd }).ready;
  expect((await sam.journal()).entries).toHaveLength(1);
});

it('takes a restore back, from the files that it set aside', async () => {
  const { cwd, database } = await crashed();
  const [aside] = pedhetl(['restore', 'monday.sqlite'], { cwd }).stdout.match(/\S+before-restore\S+sqlite/);
  expect([pedhetl(['restore', aside], { cwd }).status, entriesIn(database)]).toEqual([0, 2]);
});

it('refuses while the bot runs, which plays on', async () => {
  const bot = await spawnBot(discord).ready;
  pedhetl(['backup', 'monday.sqlite'], bot);
  await sam.run('cast', CAST);
  expect(pedhetl(['restore', 'monday.sqlite'], bot)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the bot is running'),
  });
  expect(readdirSync(join(bot.cwd, 'data/backups'))).toEqual([]);
  expect((await sam.run('cast', CAST)).embed.footer.text).toMatch(/#2$/);
});

it.each([
  ['missing', () => {}, /no such file/],
  ['empty', (file) => writeFileSync(file, ''), /holds no game/],
  ['no database', (file) => writeFileSync(file, '{"format":"pedhetl-campaign"}'), /not a database/],
  ['cut short', (file) => writeFileSync(file, readFileSync('test/fixtures/v2/game.db').subarray(0, 30_000)), /corrupt/],
  ['another program’s', (file) => new Database(file).exec('CREATE TABLE notes (x)').close(), /another program/],
])('refuses a copy that is %s, and changes nothing', (_, make, cause) => {
  const { cwd } = pedhetl(['play'], { input: '/roll 1\n' });
  make(join(cwd, 'bad.sqlite'));
  expect(pedhetl(['restore', 'bad.sqlite'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
  expect([readdirSync(join(cwd, 'data')), entriesIn(join(cwd, 'data/pedhetl.sqlite'))]).toEqual([
    ['pedhetl.sqlite'],
    1,
  ]);
});

it('leaves an older format as it is, for going back to an older version', () => {
  const cwd = scratch();
  copyFileSync('test/fixtures/v2/game.db', join(cwd, 'old.sqlite'));
  expect(pedhetl(['restore', 'old.sqlite'], { cwd }).stdout).toContain('in format 2');
  expect(new Database(join(cwd, 'data/pedhetl.sqlite')).pragma('user_version', { simple: true })).toBe(2);
});

it.each([
  ['pedhetl restore', ({ cwd }) => pedhetl(['restore', 'monday.sqlite'], { cwd })],
  [
    'hand',
    ({ cwd, database }) => {
      for (const ending of ['-wal', '-shm']) rmSync(database + ending, { force: true });
      copyFileSync(join(cwd, 'monday.sqlite'), database);
    },
  ],
])('says that a button is from lost play, after each of two restores by %s', async (_, restore) => {
  const gm = seat(discord, person('Mo', { moderator: true }), where);
  async function secretCast(who) {
    const stub = await (await who.run('cast', { ...CAST, secret: true, note: 'hush' })).followUp();
    return stub.buttons.find(({ label }) => label === 'Reveal').custom_id;
  }
  const crash = await crashed(() => secretCast(sam));
  const lost = [crash.result];
  for (let restores = 0; restores < 2; restores++) {
    restore(crash);
    const bot = await spawnBot(discord, { cwd: crash.cwd }).ready;
    await gm.run('cast', { ...CAST, secret: true });
    const newer = await secretCast(sam);
    for (const id of lost)
      expect(await gm.pressId(id)).toMatchObject({
        isPrivate: true,
        text: expect.stringMatching(/lost when the host restored/),
      });
    expect((await gm.pressId('details:1')).title).toContain('#1 in detail');
    expect((await gm.pressId(newer)).text).toContain('hush');
    lost.push(newer);
    await bot.stop();
  }
});

it('takes the board back to the restored game', async () => {
  const first = await spawnBot(discord).ready;
  await sam.run('character create', { name: 'Kept', ...STATS });
  const board = await sam.run('status');
  await sam.run('character create', { name: 'Also', ...STATS });
  await editOf(discord, board, /Also/);
  await first.stop();
  pedhetl(['backup', 'monday.sqlite'], first);
  const second = await spawnBot(discord, first).ready;
  await sam.run('character create', { name: 'Lost', ...STATS });
  await editOf(discord, board, /Lost/);
  await second.stop();
  pedhetl(['restore', 'monday.sqlite'], first);
  await spawnBot(discord, first).ready;
  await editOf(discord, board, /^(?!.*Lost).*Also/s);
});

it.runIf(process.getuid?.() === 0)('leaves what root makes in the database’s folder to the database’s owner', () => {
  const { cwd } = pedhetl(['play']);
  chownSync(join(cwd, 'data/pedhetl.sqlite'), 1234, 1234);
  for (const file of ['data/backups/monday.sqlite', 'elsewhere.sqlite']) pedhetl(['backup', file], { cwd });
  pedhetl(['restore', 'elsewhere.sqlite'], { cwd });
  const made = ['data/backups', 'data/backups/monday.sqlite', 'data/pedhetl.sqlite', 'elsewhere.sqlite'];
  expect(made.map((name) => statSync(join(cwd, name)).uid)).toEqual([1234, 1234, 1234, 0]);
});

it('restores through a link, even when what it leads to is gone', () => {
  const { cwd } = pedhetl(['play'], { input: '/roll 1\n' });
  pedhetl(['backup', 'monday.sqlite'], { cwd });
  rmSync(join(cwd, 'data/pedhetl.sqlite'));
  symlinkSync('../volume/real.db', join(cwd, 'data/pedhetl.sqlite'));
  pedhetl(['restore', 'monday.sqlite'], { cwd });
  expect(entriesIn(join(cwd, 'volume/real.db'))).toBe(1);
});

it('takes the EBUSY that Windows gives for a running bot', () => {
  const { cwd } = pedhetl(['play'], { input: '/roll 1\n' });
  pedhetl(['backup', 'monday.sqlite'], { cwd });
  const hook = `const fs = require('node:fs'), { renameSync } = fs;
    fs.renameSync = (from, to) => { if (from.endsWith('pedhetl.sqlite')) throw Object.assign(new Error(), { code: 'EBUSY' }); renameSync(from, to); };
    require('node:module').syncBuiltinESMExports();`;
  writeFileSync(join(cwd, 'hook.cjs'), hook);
  expect(pedhetl(['restore', 'monday.sqlite'], { cwd, node: ['-r', './hook.cjs'] }).stderr).toMatch(
    /bot is running.*Stop that first.\n$/,
  );
});

it('verifies damage that was rolled after a restore for a cast from before it', async () => {
  const first = await spawnBot(discord).ready;
  await sam.run('gm add', { who: sam.who });
  await sam.run('spell add', { name: 'Bolt', level: 1, damage: 20 });
  const cast = await sam.run('cast', { spell: 'Bolt', pedhetl: 50, hlakme: 4 });
  await first.stop();
  for (const command of ['backup', 'restore']) pedhetl([command, 'monday.sqlite'], first);
  await spawnBot(discord, first).ready;
  await sam.press(cast, 'Roll damage');
  expect((await sam.journal()).scenario.earlier).toMatchObject([{ through: 1, secret: null }]);
  await sam.press(await sam.run('scenario end'), 'End scenario');
  writeFileSync(join(first.cwd, 'journal.json'), JSON.stringify(await sam.journal()));
  expect(pedhetl(['verify', 'journal.json'], first).status).toBe(0);
});
