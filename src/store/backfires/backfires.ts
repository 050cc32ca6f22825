import type { Connection } from '../connection.js';

export interface BackfireRow {
  readonly number: number;
  /** A draw from `first` to `last` selects this row. */
  readonly first: number;
  readonly last: number;
  readonly text: string;
}

const ROWS = 'SELECT number, first, last, text FROM backfires WHERE list = ?';

export function backfireQueries(db: Connection) {
  return {
    listAt: db.prepare<[table: number], number>('SELECT id FROM backfire_tables WHERE table_id = ?').pluck(),
    all: db.prepare<[list: number], BackfireRow>(`${ROWS} ORDER BY last`),
    drawnBy: db.prepare<[list: number, draw: number], BackfireRow>(`${ROWS} AND last >= ? ORDER BY last LIMIT 1`),
    last: db.prepare<[list: number], BackfireRow>(`${ROWS} ORDER BY last DESC LIMIT 1`),
    addList: db.prepare<[table: number]>('INSERT INTO backfire_tables (table_id) VALUES (?)'),
    add: db.prepare<[list: number, number: number, first: number, last: number, text: string]>(
      'INSERT INTO backfires VALUES (?, ?, ?, ?, ?)',
    ),
    removeList: db.prepare<[list: number]>('DELETE FROM backfire_tables WHERE id = ?'),
    removeRows: db.prepare<[list: number]>('DELETE FROM backfires WHERE list = ?'),
  };
}
