// Each test has a process and a loopback Discord of its own.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { person } from '../support/interactions.js';
import { pedhetl, scratch, spawnBot } from '../support/process.js';
import { drainAndReplay } from '../support/replay.js';
import { attachment, eventually, STATS, seat, useOwnDiscord } from '../support/table.js';

const CAST = { level: 5, ...STATS, modifier: 3 };

let discord;
let where;
let sam;
useOwnDiscord((opened) => {
  ({ discord, where, sam } = opened);
});

const crowd = (size) => Array.from({ length: size }, (_, index) => seat(discord, person(`Player ${index}`), where));

function expectSound(path) {
  const { stored, ...checks } = drainAndReplay(path);
  expect(checks).toEqual({ ofEveryEntry: stored, ofThoseThatStand: stored, integrity: 'ok', brokenKeys: [] });
}

describe('the database', () => {
  it('holds every answered cast after kill -9 in mid-burst, again and again', async () => {
    const cwd = scratch();
    const answered = [];
    for (let round = 1; round <= 5; round++) {
      discord.gateway.sessions.clear();
      const bot = await spawnBot(discord, { cwd }).ready;
      const target = answered.length + round * 23;
      for (const player of crowd(30)) {
        (async () => {
          for (let casts = 0; casts < 20; casts++) {
            if (answered.push(await player.run('cast', CAST)) === target) bot.child.kill('SIGKILL');
          }
        })();
      }
      await bot.exited;
    }
    const bot = await spawnBot(discord, { cwd }).ready;
    const journal = new Map((await sam.journal()).entries.map(({ request, dice }) => [request, dice.toSorted()]));
    expect(answered.map(({ id }) => journal.get(id))).toEqual(answered.map(({ dice }) => dice));
    expect(answered.length).toBeGreaterThanOrEqual(345);
    expectSound(bot.database);
  });

  it('rolls and drains once when two processes get the same interaction', async () => {
    const cwd = scratch();
    const bots = await Promise.all([spawnBot(discord, { cwd }).ready, spawnBot(discord, { cwd }).ready]);
    const casts = await Promise.all(crowd(20).map((player) => player.run('cast', { ...CAST, secret: true })));
    await eventually(() => expect(casts.filter(({ exchange }) => exchange.attempts < 2)).toEqual([]));
    expect((await sam.journal()).entries).toHaveLength(20);
    await Promise.all(bots.map((bot) => bot.stop()));
    expect(casts.map(({ dice, exchange }) => [dice.length, exchange.followUps.length])).toEqual(Array(20).fill([8, 1]));
    expectSound(bots[0].database);
  });

  it('answers an import with its result when two processes get it', async () => {
    const cwd = scratch();
    const bots = await Promise.all([spawnBot(discord, { cwd }).ready, spawnBot(discord, { cwd }).ready]);
    const gm = seat(discord, person('Mo', { moderator: true }), where);
    const imports = [];
    for (let index = 0; index < 8; index++) {
      imports.push(await gm.run('spell import', { file: attachment(discord, `name,level\nWard ${index},1`) }));
    }
    await Promise.all(bots.map((bot) => bot.stop()));
    for (const { exchange } of imports) expect(exchange.message.content).toContain('1 added');
  });

  async function expectTryAgainThenRecovery(bot, release) {
    const players = crowd(20);
    const replies = await Promise.all(players.map((player) => player.run('cast', CAST)));
    expect(replies.map(({ isPrivate, text }) => [isPrivate, /Try again/.test(text)])).toEqual(
      Array(20).fill([true, true]),
    );
    expect((await sam.run('status')).text).toMatch(/No casters/);
    release();
    expect((await players[0].run('cast', CAST)).embed.footer.text).toMatch(/#1\n/);
    expectSound(bot.database);
  }

  it('says "try again" to twenty players while locked, and recovers', async () => {
    const bot = await spawnBot(discord).ready;
    const other = new Database(bot.database).exec('BEGIN IMMEDIATE');
    await expectTryAgainThenRecovery(bot, () => other.close());
  });

  it.runIf(process.platform === 'linux')('says "try again" to twenty players while full, and recovers', async () => {
    const bot = await spawnBot(discord).ready;
    const limit = (bytes) => execFileSync('prlimit', ['--pid', String(bot.child.pid), `--fsize=${bytes}:`]);
    // Room for part of a cast, so that each one fails halfway through its write.
    limit(statSync(`${bot.database}-wal`).size + 10_000);
    await expectTryAgainThenRecovery(bot, () => limit('unlimited'));
  });

  it.runIf(process.platform === 'linux')(
    'owns up to a /forget that the disk has no room for, logs it, and finishes later',
    async () => {
      const bot = await spawnBot(discord).ready;
      const limit = (bytes) => execFileSync('prlimit', ['--pid', String(bot.child.pid), `--fsize=${bytes}:`]);
      const holdsWords = () => ['', '-wal'].some((ending) => readFileSync(bot.database + ending).includes('zyxx'));
      await sam.run('cast', { ...CAST, note: 'zyxx' });
      // Room for the erasure, and not for rewriting the file.
      limit(statSync(`${bot.database}-wal`).size + 60_000);
      const reply = await sam.press(await sam.run('forget'), 'Forget me');
      expect([reply.text, holdsWords()]).toEqual([expect.stringMatching(/^You are not fully forgotten/), true]);
      await eventually(() => expect(bot.output).toContain('Erased text is still in the database'));
      limit('unlimited');
      await eventually(() => expect(holdsWords()).toBe(false));
    },
  );

  it('is whole in its one file after a clean stop, even while a worker is reading it', async () => {
    const bot = await spawnBot(discord).ready;
    await sam.run('cast', CAST);
    const before = await sam.journal();
    expect(await bot.stop()).toBe(0);
    const copy = join(scratch(), 'copy.sqlite');
    copyFileSync(bot.database, copy);
    await spawnBot(discord, { env: { DATABASE_PATH: copy } }).ready;
    expect(await sam.journal()).toEqual(before);
  });

  it('waits out a short lock', async () => {
    const bot = await spawnBot(discord).ready;
    const other = new Database(bot.database).exec('BEGIN IMMEDIATE');
    const cast = sam.run('cast', CAST);
    await sam.run('status');
    other.close();
    expect((await cast).dice).toHaveLength(8);
  });

  it('is backed up while live, and restored from the copy', async () => {
    const bot = await spawnBot(discord).ready;
    await sam.run('cast', CAST);
    const before = await sam.journal();
    expect(pedhetl(['backup', 'copies/one.sqlite'], { cwd: bot.cwd }).status).toBe(0);
    expect(statSync(join(bot.cwd, 'copies/one.sqlite')).mode & 0o777).toBe(0o600);
    await sam.run('cast', CAST);
    expect(pedhetl(['backup', 'copies/one.sqlite'], { cwd: bot.cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/never overwrites/),
    });
    await bot.stop();

    await spawnBot(discord, { env: { DATABASE_PATH: join(bot.cwd, 'copies/one.sqlite') } }).ready;
    expect((await sam.journal()).entries).toEqual(before.entries);
    expect((await sam.run('cast', CAST)).embed.footer.text).toMatch(/#2\n.*restored\. Check code/);
  });

  it('apologises with the interaction id for a fault of its own, and logs it', async () => {
    const bot = await spawnBot(discord).ready;
    new Database(bot.database).exec('DROP TABLE changes').close();
    const reply = await sam.run('cast', CAST);
    expect([reply.isPrivate, reply.text]).toEqual([true, expect.stringMatching(new RegExp(`^Sorry.*${reply.id}$`))]);
    await eventually(() => expect(bot.output).toMatch(new RegExp(`${reply.id}.*no such table`)));
  });
});
