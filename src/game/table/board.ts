// A table's latest public /status, which is edited to stay true.

import { flag } from '../../store/connection.js';
import { status } from '../characters/status.js';
import type { Board, BoardEdit } from '../characters/types.js';
import { channelOf, type GameServices, inRoom, type Table, tableAt } from './table.js';

/** Noted with the move itself, so that a restart before the edit loses nothing. */
export function markBoardStale({ store, afterCommit }: GameServices, table: number, canWait: boolean = false): void {
  if (canWait && store.boards.at.get(table) === undefined) return;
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

export function boardsOf(services: GameServices, id: number): Board[] {
  const { store } = services;
  return store.boards.at.all(id).map(({ channel, parent, message, shown, home, directWith, plain, mayEmbed }) => {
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
    return {
      channel,
      message,
      shown,
      hasFailed: shown === IN_DOUBT.failed,
      isPlain: plain === 1 || !mayEmbed,
      status: playsHere ? status(table, false, 0) : undefined,
    };
  });
}

export function noteEdit({ store }: GameServices, table: number, message: string, edit: BoardEdit): void {
  if (edit.kind === 'gone') store.boards.remove.run(table, message);
  else if (edit.kind === 'lostEmbed') store.boards.stopEmbedding.run(table, message);
  else store.boards.setShown.run(edit.kind === 'done' ? edit.shown : IN_DOUBT[edit.kind], table, message);
}
