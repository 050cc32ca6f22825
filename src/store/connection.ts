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

/** For a wide row that every cast reads. On Node 20 the driver is slow to name columns: 2 to 3 % of a cast. */
export function wideRows<Params extends unknown[], Row>(statement: Database.Statement<Params, Row>) {
  const names = statement.columns().map(({ name }) => name);
  const blank = Object.fromEntries(names.map((name) => [name, null]));
  // The driver's types do not follow `raw`, after which a row is the list of its columns.
  const raw = statement.raw() as Database.Statement<Params, unknown[]>;
  function rowOf(values: unknown[]): Row {
    const row: Record<string, unknown> = { ...blank };
    for (const [index, name] of names.entries()) row[name] = values[index];
    return row as Row;
  }
  return {
    get(...params: Params): Row | undefined {
      const values = raw.get(...params);
      return values && rowOf(values);
    },
    all: (...params: Params): Row[] => raw.all(...params).map(rowOf),
  };
}
