// Deletes what imports leave behind, in short steps, since any of it may be megabytes.

import { NAMELESS } from './characters.js';
import type { Connection } from './connection.js';
import { UPLOADS_KEPT_MS } from './uploads.js';

/** What has been staged for this long was cut short, as by a restart. */
export const STAGED_FOR_MS = 60 * 60 * 1000;

/** Each id that `sql` finds, until it finds none. Other moves come between them. */
function* each(db: Connection, sql: string, before: number): Generator<number> {
  const next = db.prepare<[before: number], number>(sql).pluck();
  for (let id = next.get(before); id !== undefined; id = next.get(before)) yield id;
}

/** Deletes the rows of `name` whose `column` is `id`, so many at a time. */
export function* deleteInSteps(
  db: Connection,
  name: string,
  column: string,
  id: number,
  rows: number,
): Generator<void> {
  const some = db.prepare(`DELETE FROM ${name} WHERE rowid IN (SELECT rowid FROM ${name} WHERE ${column} = ? LIMIT ?)`);
  while (some.run(id, rows).changes > 0) yield;
}

/** Its characters are blanked and its row is kept, since deleting either would search every journal. */
function* stagedTable(db: Connection, table: number): Generator<void> {
  const ids = (sql: string): number[] => db.prepare<[table: number], number>(sql).pluck().all(table);
  for (const character of ids('SELECT c.id FROM players p JOIN characters c ON c.player = p.id WHERE p.table_id = ?')) {
    for (const name of ['learned', 'stats', 'reservoirs'])
      db.prepare(`DELETE FROM ${name} WHERE character = ?`).run(character);
    db.prepare(`UPDATE characters SET ${NAMELESS} WHERE id = ?`).run(character);
    yield;
  }
  for (const scenario of ids('SELECT id FROM scenarios WHERE table_id = ?')) {
    yield* deleteInSteps(db, 'entries', 'scenario', scenario, 100);
    db.prepare('DELETE FROM effects WHERE table_id = ? AND (scenario = ? OR scenario IS NULL)').run(table, scenario);
    db.prepare('DELETE FROM scenarios WHERE id = ?').run(scenario);
  }
  yield* deleteInSteps(db, 'spells', 'table_id', table, 100);
  db.prepare('UPDATE tables SET staged_at = NULL WHERE id = ?').run(table);
}

export function* leftovers(db: Connection): Generator<void> {
  for (const upload of each(db, 'SELECT id FROM uploads WHERE at < ?', Date.now() - UPLOADS_KEPT_MS)) {
    yield* deleteInSteps(db, 'upload_parts', 'upload', upload, 1);
    db.prepare('DELETE FROM uploads WHERE id = ?').run(upload);
  }
  const cutShort = Date.now() - STAGED_FOR_MS;
  for (const table of each(db, 'SELECT id FROM tables WHERE staged_at < ?', cutShort)) yield* stagedTable(db, table);
  for (const list of each(db, 'SELECT id FROM backfire_tables WHERE table_id IS NULL AND at < ?', cutShort)) {
    yield* deleteInSteps(db, 'backfires', 'list', list, 100);
    db.prepare('DELETE FROM backfire_tables WHERE id = ?').run(list);
  }
}
