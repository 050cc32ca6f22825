import { chmodSync, chownSync, closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { codeOf } from '../../text/refusal.js';
import { filesOf } from './header.js';

/** Node's own recursive mkdir never returns where a parent takes no children, as under /proc. */
export function makeFolder(folder: string): void {
  if (existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    // Another start may have made it meanwhile.
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/**
 * Makes a file if need be, and lets its owner alone read it, since a database holds every secret. SQLite gives a new log
 * the same mode.
 */
export function makePrivateFile(path: string): void {
  makeFolder(dirname(path));
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  for (const file of filesOf(path)) {
    const { mode, uid } = statSync(file, { throwIfNoEntry: false }) ?? { mode: 0 };
    // Only root and a file's owner may change its mode.
    if (mode & 0o077 && [0, uid].includes(process.getuid?.() ?? -1)) chmodSync(file, mode & 0o700);
  }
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
