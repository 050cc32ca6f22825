import { beforeEach, describe, expect, it } from 'vitest';
import { spawnBot } from '../support/process.js';
import { eventually, STATS, useOwnDiscord } from '../support/table.js';

const CAST = { level: 5, ...STATS, modifier: 3 };

let discord;
let sam;
useOwnDiscord((opened) => {
  ({ discord, sam } = opened);
});

describe('the gateway', () => {
  let bot;
  beforeEach(async () => {
    bot = await spawnBot(discord).ready;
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
  ])('waits longer each time while %s keep dropping, and recovers', async (_, code, handshakeMs) => {
    Object.assign(discord.gateway, { flapping: code, handshakeMs, dials: [] });
    discord.gateway.drop(code);
    await eventually(() =>
      expect(bot.output.match(/keeps dropping/g)?.length).toBeGreaterThanOrEqual(
        handshakeMs ? 2 : code === 4000 ? 4 : 1,
      ),
    );
    const { dials } = discord.gateway;
    // A timer is never early, so these are floors that a slow machine cannot break.
    for (const [index, at] of dials.slice(1).entries())
      expect(at - dials[index]).toBeGreaterThan(0.7 * 640 * 1.6 ** index);
    discord.gateway.sessions.clear();
    discord.gateway.flapping = undefined;
    await eventually(() => expect(discord.gateway.sessions.size).toBe(1));
    expect((await sam.run('cast', CAST)).dice).toHaveLength(8);
  });

  it('waits for the day’s logins to be renewed before logging in again', async () => {
    discord.loginsLeft = 10;
    discord.gateway.drop(4007);
    await eventually(() => expect(bot.output).toMatch(/logins are spent.*logins are spent/s));
    expect(discord.gateway.dials).toHaveLength(1);
    discord.loginsLeft = 11;
    await eventually(() => expect(discord.gateway.identifies).toBe(2));
  });

  it('exits with a clear message when the token is revoked', async () => {
    discord.gateway.drop(4004);
    expect(await bot.exited).toBe(1);
    expect(bot.output).toMatch(/rejected DISCORD_TOKEN.*revoked/);
    expect(bot.output).not.toMatch(/s3cr3t|\n\s+at /);
  });
});
