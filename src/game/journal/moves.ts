import type { Action } from '../tables/permissions.js';
import type { Seat } from '../tables/types.js';
import type { Transactions } from '../transactions.js';
import { detailsOf, entryToActOn, viewChanges, viewDice } from './entry-results.js';
import { exportBatch, history, journalOf } from './history.js';
import { noteMissed, takeMissed } from './missed.js';
import { recap } from './recap.js';
import { reveal, secretToReveal, showToTable } from './reveal.js';
import { redo, undo } from './undo.js';

export function journalMoves({ services, reads, writes, idempotentWrite }: Transactions) {
  const { store } = services;
  return {
    undo: writes(undo),
    redo: writes(redo),
    permitOnEntry: reads((table, id: number, action: Action) => void entryToActOn(table, id, action)),
    permitReveal: reads((table, id: number) => void secretToReveal(table, id)),
    viewDice: reads(viewDice),
    viewChanges: reads(viewChanges),
    details: reads(detailsOf),
    reveal: writes(reveal),
    showToTable: writes(showToTable),
    journal: reads(journalOf),
    exportBatch: reads(exportBatch),
    history: reads(history),
    recap: reads(recap),
    noteMissed: idempotentWrite(noteMissed),
    // Every command asks for missed entries, so the write lock is taken only for a user who has some.
    takeMissed: (seat: Seat) =>
      store.channels.recentTableOf(seat)?.hasMissedEntries ? idempotentWrite(takeMissed)(seat) : [],
  };
}
