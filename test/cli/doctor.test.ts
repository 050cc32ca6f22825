import {
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch, spawnBot, withDiscord } from '../support/process.js';
import { eventually, STATS, useOwnDiscord } from '../support/table.js';

let discord;
let sam;
useOwnDiscord((opened) => {
  ({ discord, sam } = opened);
});

async function doctor(cwd, env = {}) {
  const { status, output } = await withDiscord(discord, ['doctor'], { cwd, env: { BACKUPS: '', ...env } });
  expect(output).not.toContain('s3cr3t');
  return { status, output, faults: output.match(/^FAULT.*(\n {17}.*)*/gm) ?? [] };
}

async function playedBot() {
  const bot = await spawnBot(discord, { env: { BACKUPS: '' } }).ready;
  await sam.run('cast', { level: 5, ...STATS });
  await eventually(() => expect(bot.output).toContain('Took the daily backup'));
  return bot;
}

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.map((path) => [path, statSync(path).isFile() && readFileSync(path, 'base64')]);
}

it('finds all well, running or stopped, gives the counts, and changes nothing', async () => {
  const bot = await playedBot();
  const well = {
    status: 0,
    faults: [],
    output: expect.stringMatching(/1 server, 1 table, 1 cast.*0 hours old.*All is well/s),
  };
  expect(await doctor(bot.cwd)).toEqual(well);
  await bot.stop();
  const [files, { commands }] = [filesIn(bot.cwd), discord];
  expect(await doctor(bot.cwd)).toEqual(well);
  expect([filesIn(bot.cwd), discord.commands === commands, discord.gateway.identifies]).toEqual([files, true, 1]);
});

it('makes no database for a new host, and upgrades no old one', async () => {
  const cwd = scratch();
  expect((await doctor(cwd)).faults).toEqual([expect.stringMatching(/Commands.*\/cast.*Start the bot/s)]);
  expect(readdirSync(cwd)).toEqual([]);
  copyFileSync('test/fixtures/v1/game.db', join(cwd, 'old.sqlite'));
  const files = filesIn(cwd);
  expect((await doctor(cwd, { DATABASE_PATH: 'old.sqlite' })).output).toMatch(
    /in format 1: 0 servers, [1-9].*upgrades it/s,
  );
  expect(filesIn(cwd)).toEqual(files);
});

it('names each fault with its fix, and never a secret', async () => {
  const bot = await playedBot();
  await bot.stop();
  const healthy = { settings: {}, loginsLeft: 1000, commands: discord.commands };
  const write = (name, text, encoding) => (cwd) => writeFileSync(join(cwd, name), text, encoding);
  const backup = (cwd) => join(cwd, 'data/backups', readdirSync(join(cwd, 'data/backups'))[0]);
  const hook = (code) => ({
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code).replaceAll("'", '%27')}`,
  });
  const noToken = { DISCORD_TOKEN: '' };

  for (const [spoil, env, ...expected] of [
    [
      write('.env', `TOKEN=${discord.token}\n${discord.token}=`),
      noToken,
      /TOKEN is not a setting.*Rename it to DISCORD_TOKEN/,
      /is not set/,
    ],
    [write('.env', 'DATBASE_PATH=x\nBACKUPS=s3cr3t'), {}, /BACKUPS is not valid/, /Rename it to DATABASE_PATH/],
    [
      write('.env', `DISCORD_TOKEN="${discord.token}`),
      noToken,
      /quotation mark/,
      /rejected DISCORD_TOKEN.*Reset Token/s,
    ],
    [write('.env', '\ufeffBACKUPS=3', 'utf16le'), {}, /saved as UTF-8/],
    [(cwd) => mkdirSync(join(cwd, '.env')), {}, /\.env cannot be read \(EISDIR\)/],
    [write('data/pedhetl.sqlite', 'rubbish'.repeat(99)), {}, /Database.*corrupt.*pedhetl restore/],
    [(cwd) => writeFileSync(backup(cwd), 'rubbish'), {}, /Backups.*damaged.*take another/],
    [(cwd) => utimesSync(backup(cwd), 1000, 1000), {}, /hours old.*Start the bot/s],
    [
      () => {},
      hook(
        "import fs from 'fs'; import m from 'module'; fs.statfsSync = () => ({ bavail: 1, bsize: 1 }); m.syncBuiltinESMExports()",
      ),
      /Disk.*Make room/,
    ],
    [
      () => {},
      hook("if (process.argv[1].endsWith('worker.js')) process.exit(1)"),
      /Jobs.*Install/s,
      /Charts.*Install/s,
    ],
    [
      () => Object.assign(discord, { settings: { interactions_endpoint_url: 'https://x.test/s3cr3t' } }),
      {},
      /Endpoint.*Clear it/,
    ],
    [
      () => Object.assign(discord, { commands: discord.commands.with(0, { name: 'cast' }) }),
      {},
      /Commands.* in \/cast\n/,
    ],
    [() => Object.assign(discord, { loginsLeft: 10 }), {}, /Logins.*renews them/],
    [() => Object.assign(discord, { settings: { bot_require_code_grant: true } }), {}, /Code Grant.*Turn it off/],
    [
      () => {},
      hook(
        "import fs from 'fs'; import m from 'module'; fs.writeFileSync = () => { throw Object.assign(new Error(), { code: 'EPERM' }) }; m.syncBuiltinESMExports()",
      ),
      /Database.*cannot be written \(EPERM/,
      /Backups.*cannot be written/,
    ],
    [() => discord.fail(/applications/, { status: 503, times: 2 }), {}, /Token.*cannot be reached/],
  ]) {
    const cwd = scratch();
    cpSync(bot.cwd, cwd, { recursive: true });
    Object.assign(discord, healthy);
    spoil(cwd);
    expect(await doctor(cwd, env)).toMatchObject({
      status: 1,
      faults: expected.map((each) => expect.stringMatching(each)),
    });
  }
});

it.each([
  [{ bot_public: false }, /only its owner can invite it/],
  [{ install_params: { scopes: ['applications.commands'] } }, /lacks the bot scope/],
  [
    { integration_types_config: { 0: { oauth2_install_params: { scopes: ['applications.commands'] } } } },
    /lacks the bot/,
  ],
  [{ custom_install_url: 'https://discord.com/oauth2/authorize?scope=applications.commands' }, /lacks the bot scope/],
  [{ bot_public: true, install_params: { scopes: ['applications.commands', 'bot'] } }, /Anyone can invite it/],
])('reports the install settings %j', async (settings, finding) => {
  discord.settings = settings;
  expect((await doctor(scratch())).output).toMatch(finding);
});
