import type { Connection } from './connection.js';

export interface BackfireRow {
  readonly number: number;
  /** With `last`, the draws that give this row. */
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
    stage: db.prepare<[at: number]>('INSERT INTO backfire_tables (at) VALUES (?)'),
    add: db.prepare<[list: number, row: BackfireRow]>(
      'INSERT INTO backfires VALUES (?, @number, @first, @last, @text)',
    ),
    use: db.prepare<[table: number, list: number, since: number]>(
      'UPDATE backfire_tables SET table_id = ? WHERE id = ? AND at > ?',
    ),
    remove: db.prepare<[table: number]>('UPDATE backfire_tables SET table_id = NULL, at = 0 WHERE table_id = ?'),
    abandon: db.prepare<[list: number]>('UPDATE backfire_tables SET at = 0 WHERE id = ?'),
  };
}
