import { accessSync, constants, existsSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Refusal } from '../../text/refusal.js';
import { APPLICATION_ID, type Connection, setUpForPlay, versionOf } from '../connection.js';
import { requireNotNewer } from '../migrations.js';
import { type Store, storeOn } from '../store.js';
import { makePrivateFile, newestBackupBeside } from './backup.js';
import { migrate } from './migrate.js';

export const IN_MEMORY = ':memory:';

/** SQLite takes a file this short for a new database. More likely, a game was lost to a crash or a bad copy. */
export function isHollow(path: string): boolean {
  return statSync(path).size <= 1;
}

function requireNotLost(path: string): void {
  const backup = isHollow(path) && newestBackupBeside(path);
  if (!backup) return;
  throw new Refusal(
    `it is empty, though there are backups beside it. The newest is ${backup}.\n` +
      'Copy that over it to restore the game, or delete the empty file to start a new one',
  );
}

/** Opens a file without changing it, and refuses one that is damaged, newer or another program's. */
export function openChecked(path: string): Connection {
  requireNotLost(path);
  // Closing a writable connection would fold a leftover log into the file; a read-only one would leave a log behind.
  const db = new Database(path, { fileMustExist: true, readonly: existsSync(`${path}-wal`) });
  try {
    requireNotNewer(db);
    const isEmpty = versionOf(db) === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    if (!isEmpty && db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
      throw new Refusal('it is another program’s database. Use another file');
    }
    if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged();
    return db;
  } catch (error) {
    db.close();
    throw error instanceof Database.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code) ? damaged() : error;
  }
}

function damaged(): Refusal {
  return new Refusal('it is corrupt or not a database, and was left untouched. Restore a backup, or use another file');
}

export function openDatabase(path: string, onMigrated?: (copy: string) => void): Connection {
  if (existsSync(path)) {
    // SQLite would quietly open an unwritable file read-only, and fail at the first cast.
    accessSync(path, constants.R_OK | constants.W_OK);
    openChecked(path).close();
  } else if (path !== IN_MEMORY) {
    makePrivateFile(path);
  }
  const db = new Database(path);
  // For a new file only. A cast touches about seven pages, and each is written whole before the reply can go.
  db.pragma('page_size = 2048');
  db.pragma('journal_mode = WAL');
  db.pragma('wal_autocheckpoint = 4000');
  db.pragma('synchronous = FULL');
  db.pragma('cache_size = -8000');
  try {
    const copy = migrate(db, path);
    if (copy) onMigrated?.(copy);
  } catch (error) {
    db.close();
    throw error;
  }
  setUpForPlay(db);
  // SQLite's own wait would block every player at once; dispatch retries on a timer instead.
  db.pragma('busy_timeout = 0');
  return db;
}

/** A second connection to a file that the bot has open, for long reads in a job's process. */
export function openReader(path: string): Connection {
  const db = new Database(path, { readonly: true });
  db.pragma('cache_size = -2000');
  return db;
}

export function openStore(path: string, onMigrated?: (copy: string) => void): Store {
  return storeOn(openDatabase(path, onMigrated));
}
