// This file runs each move in one transaction, and makes sure that a request delivered twice acts only once.

import { isUnavailable } from '../store/connection.js';
import { Refusal } from '../text/refusal.js';
import { viewChanges, viewDice } from './journal/entry-results.js';
import type { ChangesEntry, DiceEntry, EntryResult } from './journal/types.js';
import { markStale } from './live-messages/tracking.js';
import { refreshGmName } from './tables/gms.js';
import { type GameServices, openTable, type Table, tableAt } from './tables/table.js';
import type { Seat } from './tables/types.js';

/**
 * This error is thrown when Discord delivers a request that has already acted. It carries the entry made the first
 * time, if any.
 */
export class RepeatedRequest extends Refusal {
  constructor(
    readonly dice?: EntryResult<DiceEntry>,
    readonly changes?: EntryResult<ChangesEntry>,
  ) {
    super('That was done already, so nothing changed this time.');
  }
}

/** This error means that the database is locked or full. Nothing was written, so the request can be tried again. */
export class DatabaseUnavailable extends Error {}

type Act<Args extends unknown[], Result> = (table: Table, ...args: Args) => Result;
type Move<Args extends unknown[], Result> = (seat: Seat, ...args: Args) => Result;

// Handled requests are remembered this long. Discord repeats one only within minutes, when a connection resumes.
const HANDLED_FOR_MS = 24 * 60 * 60 * 1000;
const PRUNED_EVERY = 200;

export type Transactions = ReturnType<typeof transactionsOn>;

export function transactionsOn(services: GameServices) {
  const { store } = services;
  let moves = 0;

  function inTransaction<Result>(mode: 'read' | 'write', work: () => Result): Result {
    try {
      return store.transaction(mode, work);
    } catch (error) {
      throw isUnavailable(error) ? new DatabaseUnavailable(String(error)) : error;
    }
  }

  function actOnce(table: Table): void {
    const { id, seat } = table;
    const now = Date.now();
    if (store.handled.add.run(seat.request, now).changes === 0) {
      const entry = store.journal.byRequest.get({ table: id, request: seat.request });
      if (entry?.kind === 'cast' || entry?.kind === 'roll') throw new RepeatedRequest(viewDice(table, entry.id));
      const hasChanges = entry && entry.kind !== 'effect' && entry.kind !== 'character';
      throw new RepeatedRequest(undefined, hasChanges ? viewChanges(table, entry.id) : undefined);
    }
    if (moves++ % PRUNED_EVERY === 0) store.handled.prune.run(PRUNED_EVERY * 2, now - HANDLED_FOR_MS);
  }

  return {
    services,
    inTransaction,

    reads<Args extends unknown[], Result>(act: Act<Args, Result>): Move<Args, Result> {
      return (seat, ...args) => inTransaction('read', () => act(tableAt(services, seat), ...args));
    },

    /**
     * Wraps a move that changes the game. `find` looks up the table, and by default creates one if the channel has
     * none.
     */
    writes<Args extends unknown[], Result>(
      act: Act<Args, Result>,
      find: typeof openTable = openTable,
    ): Move<Args, Result> {
      return (seat, ...args) =>
        inTransaction('write', () => {
          const table = find(services, seat);
          actOnce(table);
          refreshGmName(table);
          if (table.hasLiveMessages) markStale(table, table.id);
          else services.afterCommit({ kind: 'moved', table: table.id });
          const result = act(table, ...args);
          // The thread is marked last, because the move itself may have just joined it to a table.
          if (seat.privateThread) store.channels.markPrivateThread.run(seat.channel);
          return result;
        });
    },

    /**
     * Wraps a write that is harmless to repeat. It skips the check for repeats, so it can share a request with a move.
     */
    idempotentWrite<Args extends unknown[], Result>(
      act: Act<Args, Result>,
      find: typeof openTable = tableAt,
    ): Move<Args, Result> {
      return (seat, ...args) => inTransaction('write', () => act(find(services, seat), ...args));
    },
  };
}
