import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Refusal } from '../text/refusal.js';
import { MIGRATIONS } from './migrations.js';

export type Connection = Database.Database;

/** SQLite's boolean. */
export type Flag = 0 | 1;

export function flag(value: boolean | undefined): Flag {
  return value ? 1 : 0;
}

export const IN_MEMORY = ':memory:';
const APPLICATION_ID = 0x50454448; // "PEDH"

function versionOf(db: Connection): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** Opens a file without changing it, and refuses one that is damaged, newer or another program's. */
export function openChecked(path: string): Connection {
  // Closing a writable connection would fold a leftover log into the file; a read-only one would leave a log behind.
  const db = new Database(path, { fileMustExist: true, readonly: existsSync(`${path}-wal`) });
  try {
    const version = versionOf(db);
    if (version > MIGRATIONS.length) {
      throw new Refusal(`a newer Pedhétl wrote it (format ${version}). Upgrade Pedhétl, or use another file`);
    }
    const isEmpty = version === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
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

/** Node's own recursive mkdir never returns where a parent takes no children, as under /proc. */
export function makeFolder(folder: string): void {
  if (existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder));
  mkdirSync(folder, { mode: 0o700 });
}

function migrate(db: Connection): void {
  if (versionOf(db) === MIGRATIONS.length) return;
  db.transaction(() => {
    // Read again under the lock: another process may have migrated meanwhile.
    for (const migration of MIGRATIONS.slice(versionOf(db))) db.exec(migration);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
    db.pragma(`application_id = ${APPLICATION_ID}`);
  }).immediate();
}

export function openDatabase(path: string): Connection {
  if (existsSync(path)) {
    // SQLite would quietly open an unwritable file read-only, and fail at the first cast.
    accessSync(path, constants.R_OK | constants.W_OK);
    openChecked(path).close();
  } else {
    makeFolder(dirname(path));
  }
  const db = new Database(path);
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.pragma('foreign_keys = ON');
  // Always on, so that a name replaced long before /forget is gone from the file as well.
  db.pragma('secure_delete = ON');
  db.pragma('cache_size = -2000');
  // Savepoints would otherwise spill players' text into a temporary file.
  db.pragma('temp_store = MEMORY');
  migrate(db);
  // SQLite's own wait would block every player at once; dispatch retries on a timer instead.
  db.pragma('busy_timeout = 0');
  return db;
}

/** Whether the file is locked, full or failing to write: nothing was changed, and a later try may work. */
export function isUnavailable(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(BUSY|LOCKED|FULL|IOERR|PROTOCOL|READONLY)/.test(error.code);
}
