// The messages that are edited to stay true: a table's latest public /status, and its cards.

import type { BoardRow } from '../../store/boards.js';
import type { CardRow } from '../../store/cards.js';
import { flag } from '../../store/connection.js';
import { cardOf } from '../calls/card.js';
import { status } from '../characters/status.js';
import { seeEntry } from '../journal/entries.js';
import { entryById } from '../journal/recorded.js';
import { scenarioById, summarize } from '../table/scenarios.js';
import { channelOf, type GameServices, inRoom, type Table, tableAt } from '../table/table.js';
import type { BoardEdit, Kept } from './types.js';

/** Noted with the move itself, so that a restart before the edit loses nothing. */
export function markBoardStale({ store, afterCommit }: GameServices, table: number, canWait: boolean = false): void {
  if (canWait && !store.boards.at.get(table) && !store.cards.at.get(table)) return;
  store.boards.setStale.run({ table, stale: 1 });
  afterCommit({ kind: 'boardStale', table, canWait });
}

/** Stored in place of what a board says, while that is not known: Discord may make an edit and never confirm it. */
const IN_DOUBT = { begun: '', failed: 'failed' } as const;

/**
 * Makes a message the board, unless a later one is being kept: that is how Refresh adopts an old one. One in a private
 * thread or a secret channel leaves the open one alone. Returns the table whose board it now is.
 */
export function keepBoard(table: Table, message: string, shown: string, mayEmbed: boolean): number | undefined {
  const { store, id, seat } = table;
  const place = { inRoom: flag(inRoom(table)), channel: seat.channel, parent: seat.parent ?? null };
  const kept = store.boards.at
    .all(id)
    .find((board) => board.inRoom === place.inRoom && board.shown !== IN_DOUBT.failed);
  if (kept && BigInt(kept.message) > BigInt(message)) return undefined;
  store.boards.set.run(id, { ...place, message, shown, mayEmbed: flag(mayEmbed) });
  return id;
}

/** Notes a call's message. Returns its table. */
export function keepCard(
  { store, id, seat }: Table,
  call: number,
  message: string,
  shown: string,
  mayEmbed: boolean,
): number {
  store.cards.addForCall.run(id, {
    message,
    channel: seat.channel,
    parent: seat.parent ?? null,
    call,
    shown,
    mayEmbed: flag(mayEmbed),
  });
  return id;
}

/** Two presses' redrawings may reach Discord in either order. Returns its table. */
export function doubtCard({ store, id }: Table, call: number): number {
  store.cards.setShownOfCall.run(IN_DOUBT.begun, id, call);
  return id;
}

/** The table, for someone who has no seat at it and is reading that message. */
function seenFrom(services: GameServices, id: number, { channel, home, directWith, plain }: CardRow | BoardRow): Table {
  const nobody = { request: '', name: '', roles: [], moderator: false, privateThread: false, channel };
  const seat = { ...nobody, user: directWith ?? '', direct: directWith !== null };
  return tableAt(services, seat, { id: channel, server: null, secret: 0, tableId: id, home, plain, hasBoard: 1 });
}

function keptOf({ channel, message, shown, plain, mayEmbed }: CardRow | BoardRow, shows: Kept['shows']): Kept {
  return { channel, message, shown, hasFailed: shown === IN_DOUBT.failed, isPlain: plain === 1 || !mayEmbed, shows };
}

/** One whose channel has left the table must not go on telling of it. */
function isStillHere({ store, id }: Table, { channel, parent, home }: CardRow | BoardRow): boolean {
  return [channel, parent].includes(home) || channelOf(store, { channel, parent: parent ?? undefined })?.tableId === id;
}

function onBoard(table: Table, board: BoardRow): Kept['shows'] {
  return isStillHere(table, board) ? { status: status(table, false, 0) } : undefined;
}

function onCard(table: Table, card: CardRow): Kept['shows'] {
  const { entry, call, opened } = card;
  if (call !== null) {
    const row = table.store.calls.byId.get(table.id, call);
    return row && isStillHere(table, card) ? { call: cardOf(table, row) } : undefined;
  }
  const row = entryById(table, entry ?? 0);
  // The message is inside whatever room its entry was made in.
  const seen = seeEntry({ ...table, rooms: row.room === null ? [] : [row.room] }, row, 'channel');
  if (seen.kind !== 'cast' && seen.kind !== 'roll') return undefined;
  return {
    undone: { ...seen, audience: 'channel' },
    opened: opened ? summarize(scenarioById(table, row.scenario)) : undefined,
  };
}

export function keptAt(services: GameServices, id: number): Kept[] {
  const { boards, cards } = services.store;
  return [
    ...boards.at.all(id).map((row) => keptOf(row, onBoard(seenFrom(services, id, row), row))),
    ...cards.at.all(id).map((row) => keptOf(row, onCard(seenFrom(services, id, row), row))),
  ];
}

export function noteEdit({ store }: GameServices, table: number, message: string, edit: BoardEdit): void {
  if (edit.kind === 'gone') store.boards.remove(table, message);
  else if (edit.kind === 'lostEmbed') store.boards.stopEmbedding(table, message);
  else store.boards.setShown(edit.kind === 'done' ? edit.shown : IN_DOUBT[edit.kind], table, message);
}
