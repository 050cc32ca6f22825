// Packs the project, installs the tarball far from the checkout, and plays it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { channel, commandData, interaction, person } from '../test/support/interactions.js';
import { LoopbackDiscord } from '../test/support/loopback.js';
import { cleanUp, scratch, spawnBot } from '../test/support/process.js';

const SQLITE = 'node_modules/better-sqlite3';
const run = (cwd, command, args, options) => execFileSync(command, args, { cwd, encoding: 'utf8', ...options });

/** From a copy that holds what a host's checkout would: a live database and a token. */
function pack() {
  const copy = scratch();
  cpSync('.', copy, { recursive: true, filter: (path) => !/^(node_modules|\.git|dist|\.env)$|\.sqlite/.test(path) });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  writeFileSync(join(copy, '.env'), 'DISCORD_TOKEN=decoy\n');
  cpSync('test/fixtures/v1/game.db', join(copy, 'data/pedhetl.sqlite'));
  run(copy, 'npm', ['pack', '--silent']);
  const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
  return join(copy, `${name}-${version}.tgz`);
}

/** The checkout's SQLite binary is reused, which saves compiling the same version twice. */
function install(tarball) {
  const project = scratch();
  const { version } = JSON.parse(readFileSync(`${SQLITE}/package.json`, 'utf8'));
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', ['install', '--ignore-scripts', '--no-audit', tarball, `better-sqlite3@${version}`]);
  const binary = `${SQLITE}/build/Release/better_sqlite3.node`;
  cpSync(binary, join(project, binary));
  return project;
}

process.on('exit', cleanUp);
setTimeout(() => assert.fail('The package check stopped after 10 minutes'), 10 * 60_000).unref();

const tarball = pack();
const files = run('.', 'tar', ['-tzf', tarball]).trim().split('\n');
const isShipped = (file) =>
  /^package\/(dist\/.+\.(js|json|d\.ts)|dist\/web\/[^/]+|package\.json|README\.md|LICENSE)$/.test(file);
assert.deepEqual(
  files.filter((file) => !isShipped(file)),
  [],
  'The package holds files that it should not',
);

const project = install(tarball);
const pedhetl = join(project, 'node_modules/.bin/pedhetl');
const env = { PATH: `${dirname(process.execPath)}:${process.env.PATH}` };
assert.match(run(scratch(), pedhetl, ['play'], { env, input: '/spellcost spell:Fire Dart' }), /44 points/);

const useEngine =
  "import { chanceToCast } from 'pedhetl'; console.log(chanceToCast({ reservoir: 5, hlakme: 4, level: 7 }))";
assert.equal(run(project, process.execPath, ['--input-type=module', '-e', useEngine], { env }), '0.5\n');

const web = spawn(pedhetl, ['web', '--port', '0'], { cwd: scratch(), env });
const [address] = String(await once(web.stdout, 'data')).match(/http:\S+/);
const page = await Promise.all(
  ['', 'service-worker.js', 'manifest.webmanifest'].map((name) => fetch(address + name)),
).finally(() => web.kill());
assert.deepEqual(
  page.map(({ status }) => status),
  [200, 200, 200],
);
assert.deepEqual(
  ['sql.js', 'preact', 'idb'].filter((name) => existsSync(join(project, 'node_modules', name))),
  [],
);

const discord = await LoopbackDiscord.start();
const bot = await spawnBot(discord, { command: [pedhetl, 'bot'] }).ready;
const odds = commandData(discord.commands, 'odds', { level: 7, pedhetl: 5, hlakme: 4 });
const { message } = await discord.interact(interaction(person('Sam'), channel(), 2, odds)).answered;
assert.equal(message.files[0]?.data.toString('latin1', 1, 4), 'PNG');
assert.equal(await bot.stop(), 0);
await discord.stop();
console.log(
  `The package holds ${files.length} files, and plays, charts, serves its page and exports its engine from another folder.`,
);
