// Tells what a database's files are, from their names, sizes and first bytes.

import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { APPLICATION_ID } from '../connection.js';

const JOURNAL_MODE_AT = 18;
const APPLICATION_ID_AT = 68;
const WRITE_AHEAD_LOG = 2;

/** A game is `played` once the bot has opened it, which turns on its log. Until then a backup is a `copy`. */
type FileKind = 'played' | 'copy' | 'other';

export function kindOfOpenFile(file: number): FileKind {
  const header = Buffer.alloc(APPLICATION_ID_AT + 4);
  readSync(file, header, { position: 0 });
  if (header.readUInt32BE(APPLICATION_ID_AT) !== APPLICATION_ID) return 'other';
  return header[JOURNAL_MODE_AT] === WRITE_AHEAD_LOG ? 'played' : 'copy';
}

/** Never call this on the database that this process has open: closing the file would drop SQLite's locks on it. */
export function kindOfFile(path: string): FileKind {
  try {
    if (!statSync(path).isFile()) return 'other';
    const file = openSync(path, 'r');
    const kind = kindOfOpenFile(file);
    closeSync(file);
    return kind;
  } catch {
    // What this user cannot read is no game of theirs.
    return 'other';
  }
}

/** 0 for one that is not there. */
export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** Where SQLite keeps the newest moves, until it folds them into the database. */
export function logOf(path: string): string {
  return `${path}-wal`;
}

/** Returns the database and whichever of SQLite's own files are beside it, which are only of use under the same name. */
export function filesOf(path: string): string[] {
  return ['', '-wal', '-shm', '-journal'].map((ending) => path + ending).filter((file) => existsSync(file));
}
