import { markStale } from '../live-messages/tracking.js';
import { permit } from './permissions.js';
import type { Table } from './table.js';
import { addToRestoreRecord } from './table.js';

/** Names are erased at once until this many rows have changed, which covers a dozen ordinary tables. */
const ROWS_AT_ONCE = 100;

/**
 * Starts erasing the asker from every table, and returns true if their names are all gone already. The rest is erased
 * in the background.
 */
export function forget(table: Table, user: string): boolean {
  const { erasure } = table.store;
  permit(table, 'forget', user);
  // The erasure is recorded even for an unknown user, because a backup may still hold them.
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
