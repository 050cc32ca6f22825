import { existsSync, renameSync, rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Refusal } from '../../text/refusal.js';
import type { Connection } from '../connection.js';
import type { CopyReason } from './copies.js';
import { copyPath, removeUnfinished, unfinishedPath } from './copies.js';
import { asOwnerOf, makePrivateFile } from './private-file.js';

function requireSound(copy: string): void {
  const db = new Database(copy, { readonly: true });
  try {
    const found = db.pragma('integrity_check(1)', { simple: true });
    if (found !== 'ok')
      throw new Refusal(`the copy failed its check (${found}), so the game that it came from is damaged`);
  } finally {
    db.close();
  }
}

/**
 * Makes each commit wait until it is really on disk. On macOS that needs `fullfsync`, because an ordinary flush stops
 * at the drive's cache.
 */
export function flushEveryCommit(db: Connection): void {
  db.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
}

/** Copies a consistent snapshot of a database, which may be in use, into one new file, and checks the copy. */
export function backUp(db: Connection, target: string): void {
  if (existsSync(target)) throw new Refusal('it already exists, and a backup never overwrites. Choose a new name');
  const partial = unfinishedPath(target, process.pid);
  try {
    makePrivateFile(partial);
    flushEveryCommit(db);
    db.prepare('VACUUM INTO ?').run(partial);
    requireSound(partial);
    renameSync(partial, target);
  } finally {
    if (existsSync(partial)) rmSync(partial);
  }
}

/** Makes an automatic copy of the database at `path`, which `db` has open. Returns the copy's path. */
export function takeCopy(db: Connection, path: string, reason: CopyReason): string {
  const copy = copyPath(path, reason);
  removeUnfinished(path, reason);
  asOwnerOf(path, copy, () => backUp(db, copy));
  return copy;
}
