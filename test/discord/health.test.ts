import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { freePort, spawnBot } from '../support/process.js';
import { eventually, useOwnDiscord } from '../support/table.js';

let discord;
useOwnDiscord((opened) => {
  ({ discord } = opened);
});

async function watchedBot() {
  const env = { HEALTH_PORT: String(await freePort()) };
  const get = (path = '/healthz') => fetch(`http://127.0.0.1:${env.HEALTH_PORT}${path}`);
  const says = (status, text) =>
    eventually(async () => {
      const response = await get();
      expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(text)]);
    }, 50);
  const check = JSON.parse(readFileSync('Dockerfile', 'utf8').match(/^HEALTHCHECK .*CMD (.*)/m)[1]);
  const containerCheck = () => spawnSync(process.execPath, check.slice(1), { env }).status;
  return Object.assign(spawnBot(discord, { env }), { get, says, containerCheck });
}

it('is well only while every shard is connected, and logs its start and each reconnection', async () => {
  [discord.shards, discord.loginsLeft] = [2, 0];
  const bot = await watchedBot();
  await bot.says(503, 'gateway');
  expect(bot.containerCheck()).toBe(1);
  discord.loginsLeft = 1000;
  await bot.says(200, 'ok');
  expect([bot.containerCheck(), (await bot.get('/')).status]).toEqual([0, 404]);

  discord.gateway.refusals = Number.POSITIVE_INFINITY;
  [...discord.gateway.server.clients][0].terminate();
  await bot.says(503, 'gateway');
  discord.gateway.refusals = 0;
  await bot.says(200, 'ok');
  await bot.stop();
  const logged = bot.output.match(/^\{.*/gm).map((line) => JSON.parse(line));
  expect(logged.filter(({ level }) => level === 30).map(({ msg }) => msg)).toEqual([
    'Started',
    'The gateway dropped',
    'Reconnected to the gateway',
    'Stopped',
  ]);
  expect(bot.output).toContain('this is a new game');
});

it('is not well while the database is locked or full', async () => {
  const bot = await (await watchedBot()).ready;
  const other = new Database(bot.database).exec('BEGIN IMMEDIATE');
  await bot.says(503, 'cannot be written');
  other.close();
  await bot.says(200, 'ok');
  if (process.platform === 'linux') {
    execFileSync('prlimit', ['--pid', String(bot.child.pid), `--fsize=${statSync(`${bot.database}-wal`).size}:`]);
    await bot.says(503, 'cannot be written');
  }
});

it('does not start on a port that is taken', async () => {
  const bot = spawnBot(discord, { env: { HEALTH_PORT: String(discord.port) } });
  expect([await bot.exited, bot.output]).toEqual([1, expect.stringMatching(/EADDRINUSE.*HEALTH_PORT/)]);
});
