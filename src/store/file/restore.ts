// This file restores a backup in the database's place. The old database is kept as a copy.

import { renameSync, rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { codeOf, Refusal } from '../../text/refusal.js';
import type { Connection } from '../connection.js';
import { backUp } from './backup.js';
import { isEmptyFile } from './check.js';
import { copyPath, removeUnfinished, setAside, unfinishedPath } from './copies.js';
import { filesOf } from './header.js';
import { asOwnerOf } from './private-file.js';

function inUse(): Refusal {
  return new Refusal('the bot is running, or another program has it open, so nothing was changed. Stop that first');
}

/**
 * Runs `work` while holding an exclusive lock, and refuses if the database is in use. One that is too damaged to lock
 * counts as unused.
 */
function whileUnused<T>(path: string, work: () => T): T {
  // Windows needs no lock, because it refuses to rename a file that is open.
  if (process.platform === 'win32' || isEmptyFile(path)) return work();
  const db = new Database(path, { timeout: 0 });
  try {
    db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
  } catch (error) {
    if (codeOf(error)?.startsWith('SQLITE_BUSY')) {
      db.close();
      throw inUse();
    }
  }
  try {
    return work();
  } finally {
    // The connection is closed only after the files have moved, because closing would merge the log into a file that is
    // still in place.
    db.close();
  }
}

/** Replaces the database with a copy of `backup`. Returns the paths to which the old files were moved. */
export function restore(backup: Connection, path: string): string[] {
  const aside = copyPath(path, 'before-restore');
  // The new file is made on the database's own disk, so that it takes the old one's place in one step.
  const staged = unfinishedPath(aside, 0);
  removeUnfinished(path, 'before-restore');
  try {
    asOwnerOf(path, staged, () => backUp(backup, staged));
    return whileUnused(path, () => {
      const old = setAside(path, path, filesOf(path), aside);
      renameSync(staged, path);
      return old;
    });
  } catch (error) {
    // This is how Windows refuses to rename a file that the bot has open.
    throw codeOf(error) === 'EBUSY' ? inUse() : error;
  } finally {
    rmSync(staged, { force: true });
  }
}
