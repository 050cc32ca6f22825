import { markBoardStale } from './board.js';
import { permit } from './permissions.js';
import { enrol, type Table } from './table.js';

/** Erases the asker from every table. With nothing to erase, nothing is written. */
export function forget(table: Table, user: string): void {
  const { store, seat } = table;
  permit(table, 'forget', user);
  const tables = store.erasure.tablesOf.all({ user });
  if (tables.length === 0) return;
  // The words left in journals are swept by player, and a GM or a direct message may have none yet.
  for (const id of tables) enrol({ ...table, id }, seat.user);
  store.erasure.erase(user);
  for (const id of tables) markBoardStale(table, id, true);
  table.afterCommit({ kind: 'erased' });
}
