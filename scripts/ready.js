// Installs and builds whatever is out of date, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const tree = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];

function run(message, command) {
  console.error(message);
  // Standard input and output belong to the game: a piped script must reach it whole.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const lockChanged = changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json');
if (lockChanged || !existsSync('node_modules/typescript')) {
  run('Installing dependencies. SQLite may take two minutes to compile.', 'npm ci --include=dev');
}

const tables = tree('data').filter((path) => path.endsWith('.json'));
const sources = [...tree('src'), ...tree('commands'), ...tables, 'tsconfig.json'];
const builtAt = Math.min(changedAt('node_modules/.pedhetl-built'), changedAt('dist/src/cli/main.js'));
if (sources.some((path) => changedAt(path) > builtAt)) run('Building.', 'npm run --silent build');
