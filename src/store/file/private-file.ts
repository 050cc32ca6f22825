import { chownSync, closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { codeOf } from '../../text/refusal.js';

/** Node's own recursive mkdir never returns where a parent takes no children, as under /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    // Another start may have made it meanwhile.
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** An empty file that its owner alone can read, since a database holds every secret. SQLite's log takes the same mode. */
export function makePrivateFile(path: string): void {
  makeFolder(dirname(path));
  closeSync(openSync(path, 'a', 0o600));
}

/** Runs `make`. What root makes in the database's folder would be closed to the bot, so it goes to the database's owner. */
export function asOwnerOf(database: string, target: string, make: () => void): void {
  const folder = resolve(dirname(database));
  const made: string[] = [];
  for (let path = resolve(target); path.startsWith(folder + sep) && !existsSync(path); path = dirname(path))
    made.push(path);
  make();
  if (process.getuid?.() !== 0 || made.length === 0) return;
  const { uid, gid } = statSync(existsSync(database) ? database : folder);
  for (const path of made) chownSync(path, uid, gid);
}
