import { chmodSync, chownSync, closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { codeOf } from '../../text/refusal.js';
import { filesOf } from './header.js';

/**
 * Creates a folder and its parents. Node's recursive mkdir is not used, because it hangs where a parent refuses new
 * folders, as /proc does.
 */
export function makeFolder(folder: string): void {
  if (existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    // Another process may have just created the folder, which is fine.
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/**
 * Creates a file if it is missing, and makes it readable only by its owner, because a database holds every secret.
 * SQLite gives a new log the same permissions.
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

/**
 * Runs `make`, and then gives what it created to the database's owner. Otherwise the bot could not open files that root
 * made in its folder.
 */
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
