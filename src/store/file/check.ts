// Whether a file can be trusted with the game. Nothing here changes it.

import { accessSync, constants, existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { codeOf, Refusal } from '../../text/refusal.js';
import { APPLICATION_ID, type Connection, versionOf } from '../connection.js';
import { requireNotNewer } from '../migrations.js';
import { newestBackup } from './copies.js';
import { kindOfFile, logOf, sizeOf } from './header.js';

/** SQLite takes a file this short for a new database. */
export function isHollow(path: string): boolean {
  return sizeOf(path) <= 1;
}

/** Where there are backups, a missing or empty file is more likely a game lost to a crash or a bad copy than a new one. */
export function requireNotLost(path: string): void {
  const backup = isHollow(path) && newestBackup(path);
  if (!backup) return;
  throw new Refusal(
    `it is ${existsSync(path) ? 'empty' : 'missing'}, though there are backups. The newest is ${backup}.\n` +
      `If that is this game’s, bring it back with: pedhetl restore ${/\s/.test(backup) ? `"${backup}"` : backup} (to begin a new game, move the backups elsewhere)`,
  );
}

/** SQLite would apply any log that it found, and so undo a restore or wreck the file. */
function requireOwnLog(path: string): void {
  // The log is looked at first: by the time that another start has written one, it has marked the file as played.
  if (sizeOf(logOf(path)) === 0 || (!isHollow(path) && kindOfFile(path) !== 'copy')) return;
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

/** Refuses a path that the bot cannot start on, and says whether it holds a game yet. */
export function checkForPlay(path: string): boolean {
  requireNotLost(path);
  if (!existsSync(path)) {
    requireOwnLog(path);
    return false;
  }
  // SQLite would quietly open an unwritable file read-only, and fail at the first cast.
  accessSync(path, constants.R_OK | constants.W_OK);
  const db = openChecked(path);
  const version = versionOf(db);
  db.close();
  return version > 0;
}
