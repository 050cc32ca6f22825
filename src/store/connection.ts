import Database from 'better-sqlite3';

export type Connection = Database.Database;

/** SQLite's boolean. */
export type Flag = 0 | 1;

export function flag(value: boolean | undefined): Flag {
  return value ? 1 : 0;
}

export const IN_MEMORY = ':memory:';
export const APPLICATION_ID = 0x50454448; // "PEDH"

export function versionOf(db: Connection): number {
  return Number(db.pragma('user_version', { simple: true }));
}

export function idOf(inserted: { lastInsertRowid: number | bigint }): number {
  return Number(inserted.lastInsertRowid);
}

/** Whether the file is locked, full or failing to write: nothing was changed, and a later try may work. */
export function isUnavailable(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(BUSY|LOCKED|FULL|IOERR|PROTOCOL|READONLY)/.test(error.code);
}
