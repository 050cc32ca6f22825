// Puts a backup in the database's place, and deletes nothing.

import { existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { codeOf, Refusal } from '../../text/refusal.js';
import type { Connection } from '../connection.js';
import { backUp } from './backup.js';
import { isHollow } from './check.js';
import { copyPath, removeUnfinished, timeLabel } from './copies.js';
import { asOwnerOf } from './private-file.js';

/** The database and what SQLite keeps beside it, which is only of use under the same name. */
const ENDINGS = ['', '-wal', '-shm', '-journal'];

const LOCKS = '/proc/locks';

function inUse(): Refusal {
  return new Refusal('the bot is running, or another program has it open, so nothing was changed. Stop that first');
}

/** A bot whose file was deleted under it still has a lock on the log's index. Only Linux lists those. */
function isIndexLocked(path: string): boolean {
  const index = statSync(`${path}-shm`, { throwIfNoEntry: false, bigint: true });
  return index !== undefined && existsSync(LOCKS) && readFileSync(LOCKS, 'utf8').includes(`:${index.ino} `);
}

/** Runs `work` while nothing else has the database open. One that is too damaged to lock is not in use. */
function whileUnused<T>(path: string, work: () => T): T {
  if (isIndexLocked(path)) throw inUse();
  // Windows renames no open file, which is a lock of its own.
  if (process.platform === 'win32' || isHollow(path)) return work();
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
    // Only now, since SQLite folds the log into a file that is still where it opened it.
    db.close();
  }
}

/** Returns the old files, under their new names. */
export function restore(backup: Connection, path: string): string[] {
  const [staged, aside] = [
    copyPath(path, 'restoring', `restoring-${timeLabel()}`),
    copyPath(path, 'setAside', `before-restore-${timeLabel()}`),
  ];
  removeUnfinished(path, 'restoring');
  try {
    asOwnerOf(path, staged, () => backUp(backup, staged));
    return whileUnused(path, () => {
      const old = ENDINGS.filter((ending) => existsSync(path + ending));
      for (const ending of old) renameSync(path + ending, aside + ending);
      renameSync(staged, path);
      return old.map((ending) => aside + ending);
    });
  } finally {
    rmSync(staged, { force: true });
  }
}
