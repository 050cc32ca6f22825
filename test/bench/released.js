// The released build, made from this repository's history, to be measured in the same run.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/process.js';

const RELEASED = 'cec29ea';
const SQLITE = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';

/** Returns the command that runs its bot. The checkout's SQLite binary is reused, which saves compiling it. */
export function buildReleased() {
  const cwd = scratch();
  execFileSync('tar', ['-x'], { cwd, input: execFileSync('git', ['archive', RELEASED], { maxBuffer: 2 ** 26 }) });
  execFileSync('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit'], { cwd });
  cpSync(SQLITE, join(cwd, SQLITE));
  execFileSync('npm', ['run', 'build'], { cwd });
  return [process.execPath, join(cwd, 'dist/src/cli/main.js'), 'bot'];
}
