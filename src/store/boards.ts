import type { Connection, Flag } from './connection.js';

export interface BoardRow {
  readonly inRoom: Flag;
  readonly channel: string;
  readonly parent: string | null;
  readonly message: string;
  readonly shown: string;
  readonly home: string;
  readonly directWith: string | null;
  readonly plain: Flag;
}

export function boardQueries(db: Connection) {
  return {
    at: db.prepare<[table: number], BoardRow>(
      `SELECT in_room AS inRoom, channel, parent, message, shown, home, direct_with AS directWith, plain
       FROM boards JOIN tables t ON t.id = table_id WHERE table_id = ?`,
    ),
    staleTables: db.prepare<[], number>('SELECT DISTINCT table_id FROM boards WHERE stale').pluck(),
    set: db.prepare<
      [table: number, inRoom: Flag, channel: string, parent: string | null, message: string, shown: string]
    >('INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?, 0)'),
    setShown: db.prepare<[shown: string, table: number, message: string]>(
      'UPDATE boards SET shown = ? WHERE table_id = ? AND message = ?',
    ),
    setStale: db.prepare<{ table: number; stale: Flag }>(
      'UPDATE boards SET stale = @stale WHERE table_id = @table AND stale <> @stale',
    ),
    remove: db.prepare<[table: number, message: string]>('DELETE FROM boards WHERE table_id = ? AND message = ?'),
  };
}
