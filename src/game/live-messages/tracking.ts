// Records which public messages show a board, a call or a journal entry, and which of them may be out of date.

import { flag } from '../../store/connection.js';
import type { LiveSubject } from '../../store/live-messages/live-messages.js';
import type { GameServices, Table } from '../tables/table.js';
import { inPrivateArea } from '../tables/table.js';
import type { EditNote, EntryMessage, LiveMessage, SentMessage } from './types.js';

/**
 * These values stand in for a message's fingerprint while an edit is unconfirmed, since Discord may apply an edit and
 * never say so.
 */
export const UNCONFIRMED = { begun: '', failed: 'failed' } as const;

/**
 * Marks the table's live messages as needing an edit. This is in the move's own transaction, so a restart before the
 * edit loses nothing.
 */
export function markStale({ store, afterCommit }: GameServices, table: number, canWait: boolean = false): void {
  if (canWait && !store.liveMessages.watchedAt.get(table)) return;
  store.liveMessages.setBoardsStale.run({ table, stale: 1 });
  afterCommit({ kind: 'messagesStale', table, canWait });
}

function track({ store }: Table, subject: LiveSubject, sent: SentMessage, shown: string): void {
  store.liveMessages.add.run({
    ...subject,
    ...sent,
    parent: sent.parent ?? null,
    mayEmbed: flag(sent.mayEmbed),
    shown,
  });
}

/**
 * Makes a message the table's board, unless a later message already is. A private thread or a GM's screen has a
 * separate board. Returns the table's id if the message was taken.
 */
export function trackBoard(table: Table, sent: SentMessage, shown: string): number | undefined {
  const { liveMessages } = table.store;
  const board = { table: table.id, kind: 'board', subject: flag(inPrivateArea(table)) } as const;
  const current = liveMessages.watchedAt
    .all(table.id)
    .find((row) => row.kind === 'board' && row.subject === board.subject && row.shown !== UNCONFIRMED.failed);
  if (current && BigInt(current.message) > BigInt(sent.message)) return undefined;
  liveMessages.removeAll.run(board);
  track(table, board, sent, shown);
  return table.id;
}

/** Records the message that holds a call's card, and returns the table's id. */
export function trackCard(table: Table, call: number, sent: SentMessage, shown: string): number {
  track(table, { table: table.id, kind: 'call', subject: call }, sent, shown);
  return table.id;
}

/**
 * Has a card edited once more, since the redraws of two presses may reach Discord in either order. Returns the table's
 * id.
 */
export function markCardStale({ store, id }: Table, call: number): number {
  store.liveMessages.forgetShown.run({ table: id, kind: 'call', subject: call });
  return id;
}

export function trackEntries(services: GameServices, messages: readonly EntryMessage[]): void {
  const rows = messages.map((sent) => [
    sent.entry,
    sent.message,
    sent.channel,
    flag(sent.mayEmbed),
    flag(sent.hasCheckCode),
  ]);
  for (const table of services.store.liveMessages.addForEntries.all(JSON.stringify(rows)))
    if (table) markStale(services, table);
}

/**
 * Has an entry's messages redrawn after an undo, a redo or a narration, along with the card of any call that it
 * answered.
 */
export function watchEntry(table: Table, entry: number): void {
  const { liveMessages, calls } = table.store;
  const call = calls.answeredBy.get(entry) ?? 0;
  const entryMessages = liveMessages.watch.run({ table: table.id, kind: 'entry', subject: entry }).changes;
  const cards = liveMessages.watch.run({ table: table.id, kind: 'call', subject: call }).changes;
  if (entryMessages + cards > 0) markStale(table, table.id);
}

export function noteEdit({ store: { liveMessages } }: GameServices, key: LiveMessage['key'], note: EditNote): void {
  if (note.kind === 'gone') liveMessages.remove.run(key);
  else if (note.kind === 'settled') liveMessages.stopWatching.run(key);
  else if (note.kind === 'lostEmbed') liveMessages.stopEmbedding.run(key);
  else liveMessages.setShown.run(note.kind === 'done' ? note.shown : UNCONFIRMED[note.kind], key);
}
