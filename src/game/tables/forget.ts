import { markStale } from '../live-messages/tracking.js';
import { permit } from './permissions.js';
import type { Table } from './table.js';
import { addToRestoreRecord } from './table.js';

/** Enough for a dozen ordinary tables. */
const ROWS_AT_ONCE = 100;

/**
 * Erases the asker from every table, and says whether their names are all gone already. The scrub does the rest.
 */
export function forget(table: Table, user: string): boolean {
  const { erasure } = table.store;
  permit(table, 'forget', user);
  // A backup may hold a user of whom the database has nothing left.
  addToRestoreRecord(table, user);
  erasure.begin(user);
  let player = erasure.nextOf.get(user);
  if (player) table.afterCommit({ kind: 'erased' });
  for (let rows = 0; player && rows < ROWS_AT_ONCE; player = erasure.nextOf.get(user)) {
    rows += erasure.eraseNames(player);
    markStale(table, player.table);
  }
  return player === undefined;
}
