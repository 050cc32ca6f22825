import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { channel } from '../support/interactions.js';
import { MAIN, scratch, spawnBot } from '../support/process.js';
import { eventually, STATS, useOwnDiscord } from '../support/table.js';

const CAST = { level: 5, ...STATS, modifier: 3 };

let discord;
let sam;
useOwnDiscord((opened) => {
  ({ discord, sam } = opened);
});

describe('starting', () => {
  it('makes its database, registers its commands and prints the invite link', async () => {
    const bot = await spawnBot(discord).ready;
    for (const ending of ['', '-wal', '-shm']) expect(statSync(bot.database + ending).mode & 0o777).toBe(0o600);
    expect(discord.commands).toHaveLength(19);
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

  it('stops cleanly when SIGTERM is sent to npm start', async () => {
    const cwd = scratch();
    const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: { start: scripts.start } }));
    symlinkSync(resolve('dist'), join(cwd, 'dist'));
    const bot = await spawnBot(discord, { cwd, command: ['npm', 'start', '--no-update-notifier'], env: { HOME: cwd } })
      .ready;
    // It has stopped once the bot, too, has let go of npm's output.
    await bot.stop();
    expect(readdirSync(join(cwd, 'data'))).toEqual(['pedhetl.sqlite']);
  });

  it('names a rejected token in two lines, without showing it', async () => {
    const bot = spawnBot(discord, { env: { DISCORD_TOKEN: 'wrong.t0ken' } });
    expect(await bot.exited).toBe(1);
    expect(bot.output).toMatch(/^Discord rejected DISCORD_TOKEN[^\n]*\n[^\n]*Reset Token[^\n]*\n$/);
    expect(bot.output).not.toContain('t0ken');
  });

  it('waits for a Discord that cannot be reached, and then through its faults', async () => {
    await discord.stop();
    const bot = spawnBot(discord);
    await eventually(() => expect(bot.output).toMatch(/again in 0.5 s.*again in 1 s/s));
    await discord.listen(discord.port);
    discord.fail(/gateway/, { status: 503 });
    discord.fail(/commands/, { status: 500 });
    discord.fail(/commands/, { status: 429 });
    discord.gateway.refusals = 2;
    await bot.ready;
    expect((await sam.run('cast', CAST)).dice).toHaveLength(8);
    expect(discord.gateway.identifies).toBe(1);
  });

  it('does not dial while the day’s logins are spent', async () => {
    discord.loginsLeft = 10;
    const bot = spawnBot(discord);
    await eventually(() => expect(bot.output).toMatch(/logins are spent.*logins are spent/s));
    expect(discord.gateway.dials).toEqual([]);
    discord.loginsLeft = 11;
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

it('loads no chart library before the first chart, and when drawing fails sends the figures and logs why', async () => {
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
  const bot = await spawnBot(discord, { env: { NODE_OPTIONS: `-r ${hook}` } }).ready;
  await sam.run('cast', CAST);
  await sam.complete('cast', 'level');
  expect(bot.output).not.toContain('canvas');
  const reply = await sam.run('odds', { level: 7, ...STATS });
  expect([reply.field('Cast'), reply.files, reply.embed.image]).toEqual(['50.0%', [], undefined]);
  await eventually(() => expect(bot.output).toMatch(/"job":"chart".*A job failed/));
});
