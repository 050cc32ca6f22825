// This file identifies a database's files from their names, sizes and first bytes.

import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { APPLICATION_ID } from '../connection.js';

const JOURNAL_MODE_AT = 18;
const APPLICATION_ID_AT = 68;
const WRITE_AHEAD_LOG = 2;

/**
 * A database is `played` once the bot has opened it and turned on its log. A backup that it has not opened is a `copy`.
 */
type FileKind = 'played' | 'copy' | 'other';

export function kindOfOpenFile(file: number): FileKind {
  const header = Buffer.alloc(APPLICATION_ID_AT + 4);
  readSync(file, header, { position: 0 });
  if (header.readUInt32BE(APPLICATION_ID_AT) !== APPLICATION_ID) return 'other';
  return header[JOURNAL_MODE_AT] === WRITE_AHEAD_LOG ? 'played' : 'copy';
}

/**
 * Says what kind of file is at `path`. Never call this on a database that this process has open, because closing the
 * file would drop SQLite's locks.
 */
export function kindOfFile(path: string): FileKind {
  try {
    if (!statSync(path).isFile()) return 'other';
    const file = openSync(path, 'r');
    const kind = kindOfOpenFile(file);
    closeSync(file);
    return kind;
  } catch {
    // A file that this user cannot read cannot be their game.
    return 'other';
  }
}

/** Returns a file's size in bytes, or 0 if it does not exist. */
export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** Returns the path of a database's write-ahead log, where SQLite keeps the newest changes. */
export function logOf(path: string): string {
  return `${path}-wal`;
}

/**
 * Lists the database and any of SQLite's companion files beside it. They must be moved together, since SQLite finds
 * them by name.
 */
export function filesOf(path: string): string[] {
  return ['', '-wal', '-shm', '-journal'].map((ending) => path + ending).filter((file) => existsSync(file));
}
