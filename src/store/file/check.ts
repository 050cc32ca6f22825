// This file checks that a database file is safe to play on. Nothing here changes the file.

import { accessSync, constants, existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { codeOf, Refusal, unlessRefused } from '../../text/refusal.js';
import { APPLICATION_ID, type Connection, versionOf } from '../connection.js';
import { requireNotNewer } from '../migrations.js';
import { holdsGame } from '../tables/contents.js';
import { backupsOf } from './copies.js';
import { kindOfFile, logOf, sizeOf } from './header.js';

/** Says whether a file is missing or so short that SQLite would treat it as a new database. */
export function isEmptyFile(path: string): boolean {
  return sizeOf(path) <= 1;
}

/**
 * Refuses a write-ahead log that belongs to an earlier database. SQLite would apply it, and so undo a restore or
 * corrupt the file.
 */
function requireOwnLog(path: string): void {
  // The log is checked before the file, because a bot starting at the same moment marks the file as played before it
  // writes a log.
  if (sizeOf(logOf(path)) === 0 || (!isEmptyFile(path) && kindOfFile(path) !== 'copy')) return;
  throw new Refusal(
    `${logOf(path)} is a log left over from the database that was there before, and would spoil this one.\n` +
      'Move it away with the -shm file, or use "pedhetl restore FILE", which sets them aside',
  );
}

function damaged(path: string, hasLog: boolean): Refusal {
  const fault =
    'it is corrupt or not a database, and was left untouched. Give a sound backup to "pedhetl restore FILE"';
  const cause = `If you put this file here by hand, the cause may be ${logOf(path)}, a log left over from the one before`;
  return new Refusal(hasLog ? `${fault}.\n${cause}` : fault);
}

/** Opens a database, and refuses one that is damaged, made by a newer version, or made by another program. */
export function openChecked(path: string): Connection {
  requireOwnLog(path);
  const hasLog = existsSync(logOf(path));
  // The file is opened read-only if it has a log. Closing a writable connection would merge that log into the file, and
  // a read-only one would leave a new log behind.
  const db = new Database(path, { fileMustExist: true, readonly: hasLog });
  try {
    requireNotNewer(db);
    const isEmpty = versionOf(db) === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    if (!isEmpty && db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
      throw new Refusal('it is another program’s database. Use another file');
    }
    if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged(path, hasLog);
    return db;
  } catch (error) {
    db.close();
    throw /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '') ? damaged(path, hasLog) : error;
  }
}

/** Says whether a file is an undamaged database that holds a game. */
export function isGoodCopy(file: string): boolean {
  const db = kindOfFile(file) === 'other' ? undefined : unlessRefused(() => openChecked(file));
  const isGood = db !== undefined && holdsGame(db);
  db?.close();
  return isGood;
}

/**
 * Opens and checks the database at `path`, or returns undefined if it is missing or empty. If the database holds no
 * game but a backup does, it is refused, because it was more likely lost or badly copied than started afresh.
 */
export function openUnlessLost(path: string): Connection | undefined {
  const db = isEmptyFile(path) ? undefined : openChecked(path);
  const backup = db && holdsGame(db) ? undefined : backupsOf(path).find(({ file }) => isGoodCopy(file))?.file;
  if (!backup) {
    if (!db) requireOwnLog(path);
    return db;
  }
  db?.close();
  throw new Refusal(
    `it is ${existsSync(path) ? 'empty' : 'missing'}, though there are backups. The newest is ${backup}.\n` +
      `If that is this game’s, bring it back with: pedhetl restore ${/\s/.test(backup) ? `"${backup}"` : backup} (to begin a new game, move the backups elsewhere)`,
  );
}

/** Opens and checks a database that the bot is to play on, which must also be writable. */
export function checkForPlay(path: string): Connection | undefined {
  // SQLite would quietly open an unwritable file read-only, and fail at the first cast.
  if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
  return openUnlessLost(path);
}
