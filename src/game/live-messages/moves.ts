import { openTable } from '../tables/table.js';
import type { Transactions } from '../transactions.js';
import { watchedMessages } from './contents.js';
import { markCardStale, noteEdit, trackBoard, trackCard, trackEntries } from './tracking.js';
import type { EditNote, EntryMessage, LiveMessage } from './types.js';

export function liveMessageMoves({ services, inTransaction, idempotentWrite }: Transactions) {
  const { store } = services;
  return {
    trackBoard: idempotentWrite(trackBoard, openTable),
    trackCard: idempotentWrite(trackCard),
    markCardStale: idempotentWrite(markCardStale),
    trackEntries: (messages: readonly EntryMessage[]): void =>
      inTransaction('write', () => trackEntries(services, messages)),
    tablesWithStaleMessages: (): number[] => inTransaction('read', () => store.liveMessages.staleTables.all()),
    watchedMessages: (table: number): LiveMessage[] => inTransaction('read', () => watchedMessages(services, table)),
    noteEdit: (key: LiveMessage['key'], note: EditNote): void =>
      inTransaction('write', () => noteEdit(services, key, note)),
    clearStale: (table: number): void =>
      void inTransaction('write', () => store.liveMessages.setBoardsStale.run({ table, stale: 0 })),
  };
}
