// Each test has a process and a loopback Discord of its own.
import { execFileSync } from 'node:child_process';
import { beforeEach, describe, expect, it } from 'vitest';
import { person } from '../support/interactions.js';
import { spawnBot } from '../support/process.js';
import { eventually, read, replyOf, STATS, seat, useOwnDiscord } from '../support/table.js';

const CAST = { level: 5, ...STATS, modifier: 3 };

let discord;
let where;
let sam;
useOwnDiscord((opened) => {
  ({ discord, where, sam } = opened);
});

const crowd = (size) => Array.from({ length: size }, (_, index) => seat(discord, person(`Player ${index}`), where));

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
    expect([cast.exchange.attempts > 1, discord.posts]).toEqual([true, []]);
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
    discord.fail(/messages/, { status: 403, code: 50013, times: Infinity });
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

  it('sends one that is too large even zipped in parts, a private message each', async () => {
    for (let casts = 0; casts < 20; casts++) await sam.run('cast', CAST);
    const reply = await replyOf(discord.interact({ ...sam.build('export'), attachment_size_limit: 400 }));
    const { followUps } = reply.exchange;
    await eventually(() => expect(followUps.at(-1)?.files[0].name).toMatch(/\.md\.gz/));
    const parts = followUps.flatMap(({ files }) => files).filter(({ name }) => /\.json\.gz\.00\d$/.test(name));
    const input = Buffer.concat(parts.map(({ data }) => data));
    expect(JSON.parse(execFileSync('gunzip', { input })).entries).toHaveLength(20);
    expect([reply.text.includes('numbered parts'), followUps.every(({ flags }) => flags === 64)]).toEqual([true, true]);
  });

  it('posts the stub of each of 1,500 secret casts before it exits on SIGTERM', async () => {
    const casts = [];
    for (let round = 0; round < 10; round++)
      casts.push(...(await Promise.all(crowd(150).map((player) => player.run('cast', { ...CAST, secret: true })))));
    expect(await bot.stop()).toBe(0);
    expect(casts.filter(({ exchange }) => exchange.followUps.length !== 1)).toHaveLength(0);
  });

  it('finishes the replies in flight on SIGTERM, and exits 0', async () => {
    discord.fail(/callback/, { status: 500, delayMs: 500, times: 10 });
    const casts = crowd(10).map((player) => player.run('cast', { ...CAST, secret: true }));
    await eventually(() => expect(discord.faults[0].times).toBe(0));
    expect(await bot.stop()).toBe(0);
    expect((await Promise.all(casts)).map(({ exchange }) => exchange.followUps.length)).toEqual(Array(10).fill(1));
  });
});
