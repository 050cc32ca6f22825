// As much of better-sqlite3 as the queries use. The bot has the driver itself, and the page an adapter.

import { fold } from '../text/names.js';
import { codeOf } from '../text/refusal.js';

export interface Statement<Params extends unknown[], Row> {
  run(...params: Params): { changes: number; lastInsertRowid: number | bigint };
  get(...params: Params): Row | undefined;
  all(...params: Params): Row[];
  iterate(...params: Params): Iterable<Row>;
  /** From now on, a row is its first column. */
  pluck(): this;
  /** From now on, a row is the list of its columns. */
  raw(): this;
}

/** Inside another, each is a savepoint. */
interface Transaction {
  immediate(work: () => unknown): unknown;
  deferred(work: () => unknown): unknown;
}

export interface Connection {
  readonly open: boolean;
  readonly inTransaction: boolean;
  prepare<Params extends unknown[] = unknown[], Row = unknown>(sql: string): Statement<Params, Row>;
  /** One object fills every `@name`. */
  prepare<Named extends object, Row = unknown>(sql: string): Statement<[Named], Row>;
  exec(sql: string): unknown;
  pragma(sql: string, options?: { simple: true }): unknown;
  function(name: string, compute: (value: unknown) => unknown): unknown;
  transaction(run: (work: () => unknown) => unknown): Transaction;
  close(): unknown;
}

/** SQLite's boolean. */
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

/** Whether the file is locked, full or failing to write: nothing was changed, and a later try may work. */
export function isUnavailable(error: unknown): boolean {
  return /^SQLITE_(BUSY|LOCKED|FULL|IOERR|PROTOCOL|READONLY)/.test(codeOf(error) ?? '');
}

/** One transaction that keeps other writers out, for work on a file that has no store on it yet. */
export function whileLocked(db: Connection, work: () => void): void {
  db.transaction((run) => run()).immediate(work);
}

export function setUpForPlay(db: Connection): void {
  // Always on, so that a name replaced long before /forget is gone from the file as well.
  db.pragma('secure_delete = ON');
  // Savepoints would otherwise spill players' text into a temporary file.
  db.pragma('temp_store = MEMORY');
  db.pragma('foreign_keys = ON');
}

/** Lets SQL compare a name with the keys that names are stored under. */
export function defineFold(db: Connection): void {
  db.function('fold', (name) => (typeof name === 'string' ? fold(name) : null));
}
