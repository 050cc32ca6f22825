// A table's latest public /status, which is edited to stay true.

import { flag } from '../../store/connection.js';
import type { Board } from '../characters/types.js';
import { status } from '../characters/views.js';
import { channelOf, type GameServices, inRoom, type Table, tableAt } from './table.js';

/** Noted with the move itself, so that a restart before the edit loses nothing. */
export function markBoardStale({ store, afterCommit }: GameServices, table: number): void {
  store.boards.setStale.run({ table, stale: 1 });
  afterCommit({ kind: 'boardStale', table });
}

/** Makes a message the board. One in a private thread or a secret channel leaves the open one alone. */
export function postBoard(table: Table, message: string, shown: string): void {
  const { store, id, seat } = table;
  store.boards.set.run(id, flag(inRoom(table)), seat.channel, seat.parent ?? null, message, shown);
  // A move may have come between its drawing and now.
  table.afterCommit({ kind: 'boardStale', table: id });
}

/** Notes what a press made a message say, if that is the board. */
export function turnBoard({ store, id }: Table, message: string, shown: string): void {
  store.boards.setShown.run(shown, id, message);
}

export function boardsOf(services: GameServices, id: number): Board[] {
  const { store } = services;
  return store.boards.at.all(id).map(({ channel, parent, message, shown, home, directWith, plain }) => {
    const nobody = { request: '', name: '', roles: [], moderator: false, privateThread: false, channel };
    const playsHere =
      [channel, parent].includes(home) || channelOf(store, { channel, parent: parent ?? undefined })?.tableId === id;
    const seat = { ...nobody, user: directWith ?? '', direct: directWith !== null };
    const table = tableAt(services, seat, {
      id: channel,
      server: null,
      secret: 0,
      tableId: id,
      home,
      plain,
      hasBoard: 1,
    });
    return { channel, message, shown, isPlain: plain === 1, status: playsHere ? status(table, false) : undefined };
  });
}

/** What came of an edit: the digest of what the board now says, or nothing when it is to be edited no more. */
export function settleBoard({ store }: GameServices, table: number, message: string, shown?: string): void {
  if (shown === undefined) store.boards.remove.run(table, message);
  else store.boards.setShown.run(shown, table, message);
}
