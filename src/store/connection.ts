// This file declares the part of better-sqlite3 that the queries use. The bot uses the real driver, and the page uses
// an adapter over sql.js.

import { fold } from '../text/names.js';
import { codeOf } from '../text/refusal.js';

export interface Statement<Params extends unknown[], Row> {
  run(...params: Params): { changes: number; lastInsertRowid: number | bigint };
  get(...params: Params): Row | undefined;
  all(...params: Params): Row[];
  iterate(...params: Params): Iterable<Row>;
  /** Makes the statement return only the first column of each row. */
  pluck(): this;
  /** Makes the statement return each row as an array of its columns. */
  raw(): this;
}

/** Runs work in a transaction. Inside another transaction, it uses a savepoint. */
interface Transaction {
  immediate(work: () => unknown): unknown;
  deferred(work: () => unknown): unknown;
}

export interface Connection {
  readonly open: boolean;
  readonly inTransaction: boolean;
  prepare<Params extends unknown[] = unknown[], Row = unknown>(sql: string): Statement<Params, Row>;
  /** Prepares a statement whose `@name` parameters are all filled from one object. */
  prepare<Named extends object, Row = unknown>(sql: string): Statement<[Named], Row>;
  exec(sql: string): unknown;
  pragma(sql: string, options?: { simple: true }): unknown;
  function(name: string, compute: (value: unknown) => unknown): unknown;
  transaction(run: (work: () => unknown) => unknown): Transaction;
  close(): unknown;
}

/** A boolean as SQLite stores it. */
export type Flag = 0 | 1;

export function flag(value: boolean | undefined): Flag {
  return value ? 1 : 0;
}

export const APPLICATION_ID = 0x50454448; // "PEDH"

export function versionOf(db: Connection): number {
  return Number(db.pragma('user_version', { simple: true }));
}

export function idOf(inserted: { lastInsertRowid: number | bigint }): number {
  return Number(inserted.lastInsertRowid);
}

/**
 * Says whether an error means that the file is locked, full or failing to write. Nothing was changed, and trying later
 * may work.
 */
export function isUnavailable(error: unknown): boolean {
  return /^SQLITE_(BUSY|LOCKED|FULL|IOERR|PROTOCOL|READONLY)/.test(codeOf(error) ?? '');
}

/**
 * Runs `work` in one transaction that keeps other writers out. It is for use before a `Store` has been opened on the
 * file.
 */
export function whileLocked(db: Connection, work: () => void): void {
  db.transaction((run) => run()).immediate(work);
}

export function setUpForPlay(db: Connection): void {
  // Deleted text is always overwritten, so that even a name replaced long before /forget is gone from the file.
  db.pragma('secure_delete = ON');
  // Savepoints would otherwise spill players' text into a temporary file.
  db.pragma('temp_store = MEMORY');
  db.pragma('foreign_keys = ON');
}

/** Adds the `fold` function to SQL, so that a query can compare a name with the stored keys. */
export function defineFold(db: Connection): void {
  db.function('fold', (name) => (typeof name === 'string' ? fold(name) : null));
}
