// Entries whose reply Discord never delivered, kept until their maker can be told.

import type { EntryRow } from '../../store/journal.js';
import type { Store } from '../../store/store.js';
import type { Table } from '../table/table.js';
import type { Seat } from '../table/types.js';
import type { transactions } from '../transactions.js';
import { seeEntry } from './entries.js';
import type { Entry, HiddenEntry } from './types.js';

const TOLD_AT_ONCE = 5;

function note({ store, seat }: Table, entries: readonly number[], isMissed: boolean): void {
  for (const entry of entries) store.missed[isMissed ? 'add' : 'remove'].run(seat.user, entry);
}

/** Those of the asker's that are at this table. */
function missedHere({ store, id, seat }: Table): EntryRow[] {
  return store.missed.by
    .all(seat.user)
    .flatMap((entry) => store.journal.byId.get(id, entry) ?? [])
    .slice(0, TOLD_AT_ONCE);
}

function take(table: Table): (Entry | HiddenEntry)[] {
  const rows = missedHere(table);
  note(
    table,
    rows.map(({ id }) => id),
    false,
  );
  return rows.map((row) => seeEntry(table, row, 'asker'));
}

export function missedMoves(store: Store, { reads, keeps }: ReturnType<typeof transactions>) {
  // Every command asks, and most bots have never lost a reply.
  let isAnyMissed = store.missed.any.get() !== undefined;
  return {
    noteMissed(seat: Seat, entries: readonly number[], isMissed: boolean): void {
      isAnyMissed = true;
      keeps(note)(seat, entries, isMissed);
    },
    /** Hands them over, once. If that reply is lost too, they are noted again. */
    takeMissed: (seat: Seat): (Entry | HiddenEntry)[] =>
      isAnyMissed && store.missed.by.get(seat.user) && reads(missedHere)(seat).length > 0 ? keeps(take)(seat) : [],
  };
}
