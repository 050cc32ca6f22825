// Keeps track of entries whose reply Discord never delivered, until their maker can be told.

import type { Table } from '../tables/table.js';
import { seeEntry } from './entries.js';
import type { Entry, SecretEntry } from './types.js';

const TOLD_AT_ONCE = 5;

export function noteMissed({ store, seat }: Table, entries: readonly number[], isMissed: boolean): void {
  for (const entry of entries) store.missed[isMissed ? 'add' : 'remove'].run(seat.user, entry);
}

/**
 * Returns the asker's missed entries at this table, and forgets them. If that reply is lost too, they are noted again.
 */
export function takeMissed(table: Table): (Entry | SecretEntry)[] {
  const { store, id, seat } = table;
  const rows = store.missed.by
    .all(seat.user)
    .flatMap((entry) => store.journal.byId.get(id, entry) ?? [])
    .slice(0, TOLD_AT_ONCE);
  noteMissed(
    table,
    rows.map(({ id }) => id),
    false,
  );
  return rows.map((row) => seeEntry(table, row, 'asker'));
}
