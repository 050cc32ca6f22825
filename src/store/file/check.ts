// Whether a file can be trusted with the game. Nothing here changes it.

import { accessSync, constants, existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { codeOf, Refusal, unlessRefused } from '../../text/refusal.js';
import { APPLICATION_ID, type Connection, versionOf } from '../connection.js';
import { requireNotNewer } from '../migrations.js';
import { holdsGame } from '../tables/contents.js';
import { backupsOf } from './copies.js';
import { kindOfFile, logOf, sizeOf } from './header.js';

/** SQLite takes a file this short for a new database. */
export function isEmptyFile(path: string): boolean {
  return sizeOf(path) <= 1;
}

/** SQLite would apply any log that it found, and so undo a restore or wreck the file. */
function requireOwnLog(path: string): void {
  // The log is looked at first: by the time that another start has written one, it has marked the file as played.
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

/** Refuses a file that is damaged, newer or another program's. */
export function openChecked(path: string): Connection {
  requireOwnLog(path);
  const hasLog = existsSync(logOf(path));
  // Closing a writable connection would fold a leftover log into the file; a read-only one would leave a log behind.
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

/** True for a sound file that holds a game. */
export function isGoodCopy(file: string): boolean {
  const db = kindOfFile(file) === 'other' ? undefined : unlessRefused(() => openChecked(file));
  const isGood = db !== undefined && holdsGame(db);
  db?.close();
  return isGood;
}

/**
 * Opens and checks the database at `path`, unless it is missing or has no bytes. While a backup holds a game, a database
 * that holds none is refused: it has more likely lost its log or been badly copied than been begun anew.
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
