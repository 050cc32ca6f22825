// Each test has a process and a loopback Discord of its own.
import { execFileSync } from 'node:child_process';
import { copyFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { channel, person } from '../support/interactions.js';
import { LoopbackDiscord } from '../support/loopback.js';
import { cleanUp, MAIN, pedhetl, scratch, spawnBot } from '../support/process.js';
import { drainAndReplay } from '../support/replay.js';
import { attachment, eventually, read, replyOf, STATS, seat } from '../support/table.js';

const CAST = { level: 5, ...STATS, modifier: 3 };

let discord;
let where;
let sam;

async function open(options) {
  discord = await LoopbackDiscord.start(options);
  where = channel();
  sam = seat(discord, person('Sam'), where);
}

const crowd = (size) => Array.from({ length: size }, (_, index) => seat(discord, person(`Player ${index}`), where));

function expectSound(path) {
  const { stored, ...checks } = drainAndReplay(path);
  expect(checks).toEqual({ ofEveryEntry: stored, ofThoseThatStand: stored, integrity: 'ok', brokenKeys: [] });
}

beforeEach(() => open());
afterEach(async () => {
  cleanUp();
  await discord.stop();
  expect(discord.violations).toEqual([]);
});

describe('starting', () => {
  it('makes its database, registers its commands and prints the invite link', async () => {
    const bot = await spawnBot(discord).ready;
    for (const ending of ['', '-wal', '-shm']) expect(statSync(bot.database + ending).mode & 0o777).toBe(0o600);
    expect(discord.commands).toHaveLength(18);
    for (const command of discord.commands) expect(command).toMatchObject({ contexts: [0, 1], integration_types: [0] });
    expect(bot.output).toContain(
      `client_id=${discord.application}&scope=bot+applications.commands&permissions=274877959168`,
    );
  });

  it('runs the bot with no subcommand, given a token in .env', async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, '.env'), `\ufeffDISCORD_TOKEN = "Bot ${discord.token} "\r\nLOG_LEVEL=\r\n`);
    await spawnBot(discord, { cwd, env: { DISCORD_TOKEN: '' }, command: [process.execPath, MAIN] }).ready;
    expect((await sam.run('cast', CAST)).dice).toHaveLength(8);
  });

  it('names a rejected token in two lines, without showing it', async () => {
    const bot = spawnBot(discord, { env: { DISCORD_TOKEN: 'wrong.t0ken' } });
    expect(await bot.exited).toBe(1);
    expect(bot.output).toMatch(/^Discord rejected DISCORD_TOKEN[^\n]*\n[^\n]*Reset Token[^\n]*\n$/);
    expect(bot.output).not.toContain('t0ken');
  });

  it('waits for a Discord that cannot be reached, and then through its faults', async () => {
    const { port } = discord;
    await discord.stop();
    const bot = spawnBot(discord);
    await eventually(() => expect(bot.output).toMatch(/again in 0.5 s.*again in 1 s/s));
    await open({ port });
    discord.fail(/gateway/, { status: 503 });
    discord.fail(/commands/, { status: 500 });
    discord.fail(/commands/, { status: 429 });
    discord.gateway.refusals = 2;
    await bot.ready;
    expect((await sam.run('cast', CAST)).dice).toHaveLength(8);
    expect(discord.gateway.identifies).toBe(1);
  });

  it('does not dial while the day’s logins are spent', async () => {
    discord.loginsLeft = 0;
    const bot = spawnBot(discord);
    await eventually(() => expect(bot.output).toMatch(/logins are spent.*logins are spent/s));
    expect(discord.gateway.dials).toEqual([]);
    discord.loginsLeft = 1;
    await bot.ready;
  });

  it('answers on every shard when Discord asks for four', async () => {
    discord.shards = 4;
    await spawnBot(discord).ready;
    const replies = await Promise.all(
      [0n, 1n, 2n, 3n].map((shard) => sam.at(channel({ guild: String(shard << 22n) })).run('cast', CAST)),
    );
    expect([discord.gateway.sessions.size, ...replies.map(({ dice }) => dice.length)]).toEqual([4, 8, 8, 8, 8]);
  });
});

describe('when Discord misbehaves', () => {
  let bot;
  beforeEach(async () => {
    bot = await spawnBot(discord).ready;
  });

  it.each([429, 500, 503])('a reply refused with %i is sent again, and rolled once', async (status) => {
    discord.fail(/callback/, { status, times: 2 });
    expect((await sam.run('cast', CAST)).dice).toHaveLength(8);
    expect((await sam.journal()).entries).toHaveLength(1);
  });

  it('takes a 40060 to mean that the reply arrived, and still posts the stub', async () => {
    discord.fail(/callback/, { status: 502, landed: true });
    const cast = await sam.run('cast', { ...CAST, secret: true });
    expect((await cast.followUp()).title).toContain('Secret cast');
    expect([cast.exchange.attempts, discord.posts]).toEqual([2, []]);
  });

  it('posts a secret cast’s stub even when every try at the reply seemed to fail', async () => {
    discord.fail(/callback/, { status: 502, landed: true, times: 7 });
    const { exchange } = await sam.run('cast', { ...CAST, secret: true });
    await eventually(() => expect(exchange.followUps).toHaveLength(1));
  });

  it('posts a late public cast once, a late secret cast’s stub, and nothing private', async () => {
    discord.fail(/callback/, { status: 404, code: 10062, times: 5 });
    discord.fail(/messages/, { status: 502, landed: true });
    const late = sam.build('cast', CAST);
    for (const interaction of [
      late,
      late,
      sam.build('history'),
      sam.build('rest'),
      sam.build('cast', { ...CAST, secret: true }),
    ]) {
      discord.interact(interaction);
    }
    await eventually(() => expect(bot.output.match(/too late/g)).toHaveLength(5));
    const { entries } = await sam.journal();
    expect(await bot.stop()).toBe(0);
    const posted = discord.posts.map(read).sort((a, b) => b.dice.length - a.dice.length);
    expect(posted.map(({ channel, dice }) => [channel, dice])).toEqual([
      [where.id, entries[0].dice.toSorted()],
      [where.id, []],
    ]);
    expect(entries).toHaveLength(2);
  });

  it('names the permission that a late post lacks, and carries on', async () => {
    discord.fail(/callback/, { status: 404, code: 10062 });
    discord.fail(/messages/, { status: 403, code: 50013 });
    discord.interact(sam.build('cast', CAST));
    await eventually(() => expect(bot.output).toContain('Send Messages'));
    expect((await sam.run('history')).text).toContain('#1');
    expect(bot.output).not.toMatch(/token-|s3cr3t/);
  });

  it('falls back to plain text when a reply is refused as malformed', async () => {
    discord.fail(/callback/, { status: 400, code: 50035 });
    expect((await sam.run('cast', CAST)).text).toMatch(/still stands: see \/history/);
  });

  it('zips an export that is too large to attach', async () => {
    for (let casts = 0; casts < 20; casts++) await sam.run('cast', CAST);
    const reply = await replyOf(discord.interact({ ...sam.build('export'), attachment_size_limit: 4000 }));
    expect(JSON.parse(execFileSync('gunzip', { input: reply.file('.json.gz') })).entries).toHaveLength(20);
  });

  it.each([4000, undefined])('resumes after the gateway drops with %s, and answers what it missed', async (code) => {
    discord.gateway.drop(code);
    expect((await sam.run('cast', CAST)).dice).toHaveLength(8);
    expect([discord.gateway.identifies, discord.gateway.resumes]).toEqual([1, 1]);
  });

  it.each([
    ['resumes', 4000, 0],
    ['logins', 4007, 0],
    ['logins with slow handshakes', 4007, 1000],
  ])(
    'waits longer each time while %s keep dropping, and recovers',
    async (_, code, handshakeMs) => {
      Object.assign(discord.gateway, { flapping: code, handshakeMs, dials: [] });
      discord.gateway.drop(code);
      await eventually(
        () =>
          expect(bot.output.match(/keeps dropping/g)?.length).toBeGreaterThanOrEqual(
            handshakeMs ? 2 : code === 4000 ? 4 : 1,
          ),
        40_000,
      );
      const { dials } = discord.gateway;
      // A timer is never early, so these are floors that a slow machine cannot break.
      for (const [index, at] of dials.slice(1).entries())
        expect(at - dials[index]).toBeGreaterThan(0.7 * 640 * 1.6 ** index);
      discord.gateway.sessions.clear();
      discord.gateway.flapping = undefined;
      await eventually(() => expect(discord.gateway.sessions.size).toBe(1), 40_000);
      expect((await sam.run('cast', CAST)).dice).toHaveLength(8);
    },
    100_000,
  );

  it('waits for the day’s logins to be renewed before logging in again', async () => {
    discord.loginsLeft = 0;
    discord.gateway.drop(4007);
    await eventually(() => expect(bot.output).toMatch(/logins are spent.*logins are spent/s));
    expect(discord.gateway.dials).toHaveLength(1);
    discord.loginsLeft = 1;
    await eventually(() => expect(discord.gateway.identifies).toBe(2));
  });

  it('posts the stub of each of 1,500 secret casts before it exits on SIGTERM', async () => {
    const casts = [];
    for (let round = 0; round < 10; round++)
      casts.push(...(await Promise.all(crowd(150).map((player) => player.run('cast', { ...CAST, secret: true })))));
    expect(await bot.stop()).toBe(0);
    expect(casts.filter(({ exchange }) => exchange.followUps.length !== 1)).toHaveLength(0);
  });

  it('exits with a clear message when the token is revoked', async () => {
    discord.gateway.drop(4004);
    expect(await bot.exited).toBe(1);
    expect(bot.output).toMatch(/rejected DISCORD_TOKEN.*revoked/);
    expect(bot.output).not.toMatch(/s3cr3t|\n\s+at /);
  });

  it('finishes the replies in flight on SIGTERM, and exits 0', async () => {
    discord.fail(/callback/, { status: 500, delayMs: 500, times: 10 });
    const casts = crowd(10).map((player) => player.run('cast', { ...CAST, secret: true }));
    await eventually(() => expect(discord.faults[0].times).toBe(0));
    expect(await bot.stop()).toBe(0);
    expect((await Promise.all(casts)).map(({ exchange }) => exchange.followUps.length)).toEqual(Array(10).fill(1));
  });
});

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
    await eventually(() => expect(casts.map(({ exchange }) => exchange.attempts)).toEqual(Array(20).fill(2)));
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

  // The stand-in refuses a reply after three seconds, so an answer here is an answer in time.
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
    expect(await sam.journal()).toEqual(before);
    expect((await sam.run('cast', CAST)).embed.footer.text).toMatch(/#2$/);
  });

  it('apologises with the interaction id for a fault of its own, and logs it', async () => {
    const bot = await spawnBot(discord).ready;
    new Database(bot.database).exec('DROP TABLE changes').close();
    const reply = await sam.run('cast', CAST);
    expect([reply.isPrivate, reply.text]).toEqual([true, expect.stringMatching(new RegExp(`^Sorry.*${reply.id}$`))]);
    await eventually(() => expect(bot.output).toMatch(new RegExp(`${reply.id}.*no such table`)));
  });
});

it('loads no chart library before the first chart, and sends the figures when drawing fails', async () => {
  const hook = join(scratch(), 'no-canvas.cjs');
  writeFileSync(
    hook,
    `const { dlopen } = process;
     process.dlopen = (module, path) => {
       if (!path.includes('skia')) return dlopen(module, path);
       console.log('The canvas was wanted');
       throw new Error('No canvas here');
     };`,
  );
  const bot = await spawnBot(discord, { command: [process.execPath, '-r', hook, MAIN, 'bot'] }).ready;
  await sam.run('cast', CAST);
  await sam.complete('cast', 'level');
  expect(bot.output).not.toContain('canvas');
  const reply = await sam.run('odds', { level: 7, ...STATS });
  expect([reply.field('Cast'), reply.files, reply.embed.image]).toEqual(['50.0%', [], undefined]);
  await eventually(() => expect(bot.output).toContain('The canvas was wanted'));
});
