// Entries whose reply Discord never delivered, kept until their maker can be told.

import type { EntryRow } from '../../store/journal.js';
import type { Table } from '../table/table.js';
import { seeEntry } from './entries.js';
import type { Entry, SecretEntry } from './types.js';

const TOLD_AT_ONCE = 5;

export function noteMissed({ store, seat }: Table, entries: readonly number[], isMissed: boolean): void {
  for (const entry of entries) store.missed[isMissed ? 'add' : 'remove'].run(seat.user, entry);
}

/** Those of the asker's that are at this table. */
export function missedHere({ store, id, seat }: Table): EntryRow[] {
  return store.missed.by
    .all(seat.user)
    .flatMap((entry) => store.journal.byId.get(id, entry) ?? [])
    .slice(0, TOLD_AT_ONCE);
}

/** Hands them over, once. If that reply is lost too, they are noted again. */
export function takeMissed(table: Table): (Entry | SecretEntry)[] {
  const rows = missedHere(table);
  noteMissed(
    table,
    rows.map(({ id }) => id),
    false,
  );
  return rows.map((row) => seeEntry(table, row, 'asker'));
}
