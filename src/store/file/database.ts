import Database from 'better-sqlite3';
import { type Connection, setUpForPlay } from '../connection.js';
import { afterRestore } from '../lost.js';
import { recordIn } from '../record.js';
import { type Store, storeOn } from '../store.js';
import { flushEveryCommit } from './backup.js';
import { checkForPlay, isEmptyFile } from './check.js';
import { gatherOldCopies } from './copies.js';
import { kindOfFile } from './header.js';
import { migrate } from './migrate.js';
import { makePrivateFile } from './private-file.js';
import { completeRecord, readRecord } from './record-file.js';

export const IN_MEMORY = ':memory:';

export function openDatabase(path: string, onMigrated?: (copy: string) => void): Connection {
  if (path !== IN_MEMORY) {
    // The only backup of a lost game may be one that an older version left beside it.
    if (isEmptyFile(path)) gatherOldCopies(path);
    checkForPlay(path)?.close();
    makePrivateFile(path);
  }
  const isRestored = kindOfFile(path) === 'copy';
  const db = new Database(path);
  // The page size applies only to a new file. Small pages help, because a cast writes about seven whole pages before
  // its reply is sent.
  db.pragma('page_size = 2048');
  // Turning on the log marks a file as played. A restored backup gets its log later, once its ids have been made safe.
  if (!isRestored) db.pragma('journal_mode = WAL');
  // A busy bot writes the same pages many times, and a longer log copies each into the file once. That gains about 7%.
  db.pragma('wal_autocheckpoint = 16000');
  flushEveryCommit(db);
  db.pragma('cache_size = -8000');
  try {
    const copy = migrate(db, path);
    if (copy) onMigrated?.(copy);
    const recorded = path === IN_MEMORY ? [] : readRecord(path);
    const own = new Set(recordIn(db));
    const missed = recorded.filter((line) => !own.has(line));
    if (isRestored || missed.length > 0) afterRestore(db, missed);
    if (isRestored) db.pragma('journal_mode = WAL');
    completeRecord(path, [...own]);
  } catch (error) {
    db.close();
    throw error;
  }
  setUpForPlay(db);
  // SQLite's own wait would block every player at once; dispatch retries on a timer instead.
  db.pragma('busy_timeout = 0');
  return db;
}

/** Opens a second, read-only connection to the bot's database, for long reads in a job's process. */
export function openReader(path: string): Connection {
  const db = new Database(path, { readonly: true });
  db.pragma('cache_size = -2000');
  return db;
}

export function openStore(path: string): Store {
  return storeOn(openDatabase(path));
}
