// Looks after the open database file once a second, for the bot and the terminal.

import { existsSync, openSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Logger } from 'pino';
import type { Connection } from '../store/connection.js';
import { isUnavailable, versionOf } from '../store/connection.js';
import { takeCopy } from '../store/file/backup.js';
import { copyPath, setAside } from '../store/file/copies.js';
import { filesOf, kindOfOpenFile } from '../store/file/header.js';
import { completeRecord } from '../store/file/record-file.js';
import { restore } from '../store/file/restore.js';
import { recordIn } from '../store/record.js';
import type { Store } from '../store/store.js';
import { Refusal } from '../text/refusal.js';

const TICK_MS = 1000;
/**
 * The log is folded into the file this often, because SQLite alone would wait until it was large, which can take weeks.
 */
const TICKS_A_CHECKPOINT = 5;

/** Identifies the database and its log as they are on disk now, without opening them. */
function filesAt(path: string): string {
  return ['', '-wal', '-shm']
    .map((ending) => statSync(path + ending, { throwIfNoEntry: false, bigint: true })?.ino)
    .join();
}

/** SQLite goes on writing to files that have been deleted, so the open connection still has the whole game. */
function rescue(db: Connection, path: string): Refusal {
  const cause = `The database’s files at ${resolve(path)} were deleted or replaced while in use`;
  completeRecord(path, recordIn(db));
  if (existsSync(path))
    return new Refusal(`${cause}. The game as it stood is saved as ${takeCopy(db, path, 'rescued')}`);
  restore(db, path);
  return new Refusal(`${cause}. The game is saved there again, whole. Start Pedhétl again to play on.`);
}

/** A file that was copied over the database no longer fits the log, so both are moved out of play. */
function abandon(path: string): Refusal {
  setAside(path, path, filesOf(path), copyPath(path, 'before-restore'));
  return new Refusal(
    `Another file was copied over ${resolve(path)} while it was in use, so play has stopped.\n` +
      'Give the backup that you want to "pedhetl restore FILE", and start Pedhétl again.',
  );
}

/** Calls `onLost` once the database's files have gone and been dealt with. Returns a function that looks once more and stops. */
export function startUpkeep(
  db: Connection,
  store: Store,
  path: string,
  log: Logger,
  onLost: (why: Refusal) => void,
): () => void {
  // SQLite creates a restored file's log at the first read, so this reads now, or the new log would look like a
  // replaced file.
  versionOf(db);
  const files = filesAt(path);
  // This descriptor is never closed, since that would drop SQLite's locks on the file.
  const opened = openSync(path, 'r');
  const isOverwritten = (): boolean => kindOfOpenFile(opened) === 'copy';
  const isLost = (): boolean => filesAt(path) !== files || isOverwritten();
  let [ticks, hasStopped] = [0, false];

  function tick(): void {
    if (hasStopped) return;
    if (isLost()) {
      try {
        db.pragma('query_only = OFF');
        onLost(isOverwritten() ? abandon(path) : rescue(db, path));
        hasStopped = true;
      } finally {
        // A move made from now on would be lost, so each is refused. A rescue that failed is tried at the next tick.
        db.pragma('query_only = ON');
      }
    } else if (ticks++ % TICKS_A_CHECKPOINT === 0) {
      db.pragma('wal_checkpoint(PASSIVE)');
      store.scrubber.catchUp().catch((error: unknown) => log.error({ err: error }, 'An erasure failed'));
    }
  }

  function tickSafely(): void {
    try {
      tick();
    } catch (error) {
      if (!isUnavailable(error) || isLost()) log.error({ cause: String(error) }, 'The database could not be saved');
    }
  }

  const timer = setInterval(tickSafely, TICK_MS).unref();
  return () => {
    clearInterval(timer);
    if (isLost()) tickSafely();
  };
}
