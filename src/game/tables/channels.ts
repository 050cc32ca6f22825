// Manages which channels play at which table.

import { SAMPLE_SPELLS } from '../../engine/points/spell.js';
import { isAllowed, Refusal, see } from '../../text/refusal.js';
import { listGms, seatAsker } from './gms.js';
import { isSeatedAs, may, permit } from './permissions.js';
import { runningScenarioName } from './scenarios.js';
import { createTable, inPrivateArea, NO_TABLE_YET, type Table, tableAt } from './table.js';
import type { ChannelLeft, ChannelToDrop, Destination, TableView } from './types.js';
import { visibilityOf } from './visibility.js';

const PLACES_TRIED = 3;

export function requireServer({ seat }: Table): void {
  if (seat.direct)
    throw new Refusal('A direct message is a table of its own.', {
      typed: 'Use /table in a server’s channel.',
      tapped: 'Open the panel in a server’s channel.',
    });
}

/**
 * Refuses in a private thread that has no table of its own, since the command would act on the whole parent channel.
 */
export function requirePublicChannel({ seat, channel }: Table): void {
  if (!seat.privateThread || channel === seat.channel) return;
  throw new Refusal('This would move the whole channel, so do it there and not in a private thread.');
}

/** Refuses unless the asker is in a GM's screen, and may turn it back into an ordinary channel. */
export function requireMayEndScreen(table: Table): void {
  permit(table, 'joinTable');
  if (!table.isScreen) throw new Refusal('This channel is not a GM’s screen, so nothing was changed.');
  requirePublicChannel(table);
}

export function isPlayed({ store }: Table, id: number = NO_TABLE_YET): boolean {
  return id !== NO_TABLE_YET && store.tables.isPlayed.get({ table: id, samples: SAMPLE_SPELLS.length }) !== undefined;
}

/** Returns the table that began in the asker's thread or channel, if that channel now plays at another. */
function setAside(table: Table): { channel: string; id: number } | undefined {
  for (const channel of [table.seat.channel, table.channel]) {
    const id = table.store.tables.begunIn.get(channel);
    if (id !== undefined && id !== table.id) return { channel, id };
  }
  return undefined;
}

/**
 * True if the asker was GM of the channel's own earlier game before any GM of this table was seated. Without this,
 * anyone could take a forum's open seat and shut others out of the games in its posts.
 */
function wasThereFirst({ store, seat, gms }: Table, own: number = NO_TABLE_YET): boolean {
  const seats = store.gms.at.all(own).filter((gm) => isSeatedAs(seat, gm));
  return gms.length > 0 && seats.some(({ seatedAfter }) => gms.every((gm) => gm.seatedAfter > seatedAfter));
}

/** Detaches a channel from this table, and gives it back the game that began in it, if there is one. */
function release({ store, seat }: Table, channel: string): void {
  const own = store.tables.begunIn.get(channel);
  if (own === undefined) store.channels.remove(channel);
  else store.channels.set(channel, own, seat.server ?? null, 0);
}

/** Says what leaving the table would do, and refuses unless the asker may do it from here. */
function channelToLeave(table: Table): ChannelLeft {
  const { seat, home } = table;
  requireServer(table);
  const own = setAside(table);
  const channel = own?.channel ?? table.channel;
  if (channel === home) {
    throw new Refusal(
      'This channel has joined no table: the game here is its own.',
      see('channels', '/table show lists its channels.'),
    );
  }
  if (!wasThereFirst(table, own?.id)) permit(table, 'leaveTable');
  if (channel !== seat.channel) requirePublicChannel(table);
  return { channel, home, restored: isPlayed(table, own?.id) };
}

export function leaveTable(table: Table): ChannelLeft {
  const leaving = channelToLeave(table);
  release(table, leaving.channel);
  return leaving;
}

/**
 * Says what dropping a channel from the table would do. It is asked from another channel, since nobody can type in a
 * deleted one.
 */
export function channelToDrop(table: Table, channel: string): ChannelToDrop {
  const { store, id, home } = table;
  permit(table, 'leaveTable');
  const found = store.channels.byId.get(channel);
  if (found?.tableId !== id) {
    throw new Refusal(
      'That channel has left this table already.',
      see('channels', '/table show lists those that remain.'),
    );
  }
  if (channel === table.channel && channel === home) {
    throw new Refusal(
      'That is the channel that you are in, and the table’s first. Drop it from another of its channels.',
    );
  }
  if (channel === table.channel) {
    throw new Refusal('That is the channel that you are in.', {
      typed: 'To take it out of the table, type /table leave.',
      tapped: 'To take it out of the table, press Leave this table.',
      place: 'channels',
    });
  }
  if (channel === home && (inPrivateArea(table) || isPlayed(table, store.tables.begunIn.get(table.channel)))) {
    throw new Refusal(
      'That is the table’s first channel, and the one that you are in would take its place. ' +
        'Drop it from a channel that is not secret, and has no game of its own set aside.',
    );
  }
  return { channel, secret: found.secret === 1, newHome: channel === home ? table.channel : undefined };
}

function moveHome({ store, id, home }: Table, channel: string): void {
  const own = store.tables.begunIn.get(channel);
  // Two tables cannot have the same first channel, so an unplayed table that began there swaps first channels with this
  // one.
  if (own !== undefined) store.tables.setHome.run(null, own);
  store.tables.setHome.run(channel, id);
  if (own !== undefined) store.tables.setHome.run(home, own);
}

export function dropChannel(table: Table, channel: string): ChannelToDrop {
  const dropping = channelToDrop(table, channel);
  if (dropping.newHome) moveHome(table, dropping.newHome);
  release(table, channel);
  return dropping;
}

/** True if the asker is in a thread or a forum post that plays at a table that began elsewhere. */
export function inSharedThread({ seat, home }: Table): boolean {
  return seat.parent !== undefined && home !== seat.channel;
}

function requireMaySeparate(parent: Table): void {
  const { store, seat } = parent;
  if (store.tables.begunIn.get(seat.channel) !== undefined) {
    throw new Refusal('This thread has a game of its own, set aside.', {
      typed: 'A GM brings it back with /table leave.',
      tapped: 'A GM brings it back with Leave this table.',
      place: 'channels',
    });
  }
  if (store.journal.castInThread.get(seat.channel)) permit(parent, 'separateThread');
}

/** Gives the asker's thread a table of its own, with the asker as its GM. */
export function separateThread(parent: Table): Table {
  const { seat } = parent;
  requireMaySeparate(parent);
  seatAsker(createTable(parent, seat, seat.channel));
  return tableAt(parent, seat);
}

export function showTable(table: Table): TableView {
  const { store, id } = table;
  const channels = store.channels.at
    .all(id)
    .filter((channel) => visibilityOf(table, 'asker', { channel }).name)
    .map((channel) => ({ id: channel.id, secret: channel.secret === 1 }));
  return {
    channels: id === NO_TABLE_YET ? [{ id: table.channel, secret: false }] : channels,
    here: table.channel,
    home: table.home,
    gms: listGms(table).gms,
    scenario: runningScenarioName(table),
    hasSetAside: isPlayed(table, setAside(table)?.id),
    mayJoin: !table.seat.direct && may(table, 'joinTable'),
    mayLeave: isAllowed(() => channelToLeave(table)),
    mayDrop: channels.length > 1 && may(table, 'leaveTable'),
    mayEndScreen: isAllowed(() => requireMayEndScreen(table)),
    maySeparate: inSharedThread(table) && isAllowed(() => requireMaySeparate(table)),
  };
}

/** True if the asker has a character at another table on this server, and so may expect to have it here. */
export function playsElsewhere({ store, id, seat }: Table): boolean {
  return seat.server !== undefined && store.players.playsElsewhere.get(seat.user, seat.server, id) !== undefined;
}

/** Returns the places where a post would reach the whole table, best first. */
export function whereTablePlays({ store, id, home }: Table): Destination[] {
  const board = store.liveMessages.watchedAt.all(id).find(({ kind, subject }) => kind === 'board' && !subject);
  const open = store.channels.at.all(id).filter(({ secret, isPrivateThread }) => !secret && !isPrivateThread);
  const places = [
    { channel: home },
    ...(board ? [{ channel: board.channel, parent: board.parent ?? undefined }] : []),
    ...open.map(({ id: channel }) => ({ channel })),
  ];
  return places
    .filter((place, index) => places.findIndex(({ channel }) => channel === place.channel) === index)
    .slice(0, PLACES_TRIED);
}
