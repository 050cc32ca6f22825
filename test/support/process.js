// The built `pedhetl`, run as people run it.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

// A test's bot rolls the same dice in every run. The benchmark's is started as a host would start it.
const SEEDING = process.env.VITEST ? ['-r', fileURLToPath(new URL('seeded-secrets.cjs', import.meta.url))] : [];
const BOT = [process.execPath, ...SEEDING, MAIN, 'bot'];
let botsStarted = 0;

// No setting of the developer's leaks in, and no client can reach past this machine.
const BARE_ENV = { PATH: process.env.PATH, DISCORD_API_URL: 'http://127.0.0.1:9/api' };
const folders = [];
const children = [];

export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), 'pedhetl-')));
  return folders.at(-1);
}

export function cleanUp() {
  for (const child of children.splice(0)) child.kill('SIGKILL');
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

export function pedhetl(args, { input = '', cwd = scratch(), env = {}, node = [] } = {}) {
  const options = { input, cwd, env: { ...BARE_ENV, ...env }, encoding: 'utf8', timeout: 240_000, maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, MAIN, ...args], options);
  return { status, stdout, stderr, cwd };
}

export function play(lines, options) {
  return pedhetl(['play', '--seed', '1'], { input: `${lines.join('\n')}\n`, ...options });
}

/** `ready` resolves once the bot has printed its invite link. */
export function spawnBot(discord, { cwd = scratch(), env = {}, command = BOT } = {}) {
  // A daily backup is one more process for every bot, so only the tests about it ask for one.
  const settings = {
    ...BARE_ENV,
    BACKUPS: '0',
    DICE_SEED: String(botsStarted++),
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: `${discord.url}/api`,
    ...env,
  };
  const child = spawn(command[0], command.slice(1), { cwd, env: settings });
  children.push(child);
  const bot = { child, cwd, database: join(cwd, 'data/pedhetl.sqlite'), output: '' };
  bot.exited = once(child, 'close').then(([code]) => code);
  bot.ready = new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        bot.output += text;
        if (bot.output.includes('oauth2/authorize')) resolve(bot);
      });
    }
    bot.exited.then((code) => reject(new Error(`The bot exited with ${code}: ${bot.output}`)));
  });
  bot.ready.catch(() => {});
  bot.stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return bot.exited;
  };
  return bot;
}

/** A subcommand that talks to Discord, which cannot be waited for as `pedhetl` does, since the stand-in is in this process. */
export async function withDiscord(discord, args, options) {
  const run = spawnBot(discord, { ...options, command: [process.execPath, MAIN, ...args] });
  return { status: await run.exited, output: run.output };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
