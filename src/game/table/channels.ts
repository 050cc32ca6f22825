// Which channels play at which table.

import { SAMPLE_SPELLS } from '../../engine/points/spell.js';
import { flag } from '../../store/connection.js';
import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { markBoardStale } from './board.js';
import { couldTakeSeat, listGms, seatAsker } from './gms.js';
import { holds, may, permit } from './permissions.js';
import { begin, channelOf, openTable, type Table, tableAt, UNOPENED } from './table.js';
import type { Joined, Left, Place, TableView } from './types.js';
import { sightOf } from './visibility.js';

function requireServer({ seat }: Table): void {
  if (seat.direct) throw new Refusal('A direct message is a table of its own. Use /table in a server’s channel.');
}

/** A thread with no table of its own speaks for its parent, as a forum's post must. A private one may not. */
function requireOpenPlace({ seat, channel }: Table): void {
  if (!seat.privateThread || channel === seat.channel) return;
  throw new Refusal('This would move the whole channel, so type it there and not in a private thread.');
}

function isPlayed({ store }: Table, id: number = UNOPENED): boolean {
  return id !== UNOPENED && store.tables.isPlayed.get({ table: id, samples: SAMPLE_SPELLS.length }) !== undefined;
}

/** The table that `place` plays at, as the asker would find it there. */
function tableThere(here: Table, { server, channel, parent, privateThread, moderator, isVisible }: Place): Table {
  const stored = channelOf(here.store, { channel, parent })?.server;
  if ([server, stored].some((each) => each && each !== here.seat.server)) {
    throw new Refusal('That channel is on another server. A table’s channels are all on one.');
  }
  if (!isVisible) throw new Refusal('You cannot see that channel. Ask a GM who can see both to join them.');
  const there = openTable(here, { ...here.seat, channel, parent, privateThread, moderator });
  if (may(there, 'joinTable')) return there;
  // Its GMs go unnamed: the asker has no seat there.
  throw new Refusal(
    'Only a GM of that channel’s table may join this one to it. Ask one, or become GM there with /gm add.',
  );
}

export function joinTable(here: Table, options: { channel: Place; secret?: boolean }): Joined {
  const { store, seat, channel } = here;
  requireServer(here);
  requireOpenPlace(here);
  const there = tableThere(here, options.channel);
  const wasSecret = store.channels.find.get(channel)?.secret === 1;
  const wasThere = channelOf(store, seat)?.tableId === there.id;
  const secret = options.secret ?? wasSecret;
  if (wasThere && (secret === wasSecret || channel === there.home)) {
    const fix = wasSecret
      ? 'To stop it being secret, add secret:false.'
      : 'Type /table join in the channel that is to join it.';
    throw new Refusal(`This channel plays at that table already. ${fix}`);
  }

  // Whoever separated a thread, its parent's GM can always bring it back.
  const isReturning = channel === seat.channel && store.channels.find.get(seat.parent ?? '')?.tableId === there.id;
  if (!isReturning && !wasThere) {
    if (!may(here, 'joinTable') && !couldTakeSeat(here)) permit(here, 'joinTable');
    if (here.home === channel && store.channels.at.all(here.id).length > 1) {
      throw new Refusal(
        'Other channels have joined this table, so it cannot join another. Type /table leave in each of them first; ' +
          '/table show lists them.',
      );
    }
  }
  const hasOwnRow = !isReturning || secret;
  if (hasOwnRow && !wasThere && store.channels.at.all(there.id).length >= LIMITS.channels) {
    throw new Refusal(
      `A table has at most ${LIMITS.channels} channels. Type /table leave in one that it no longer needs.`,
    );
  }
  if (hasOwnRow) store.channels.set.run(channel, there.id, seat.server ?? null, flag(secret && channel !== there.home));
  else store.channels.remove.run(channel);
  markBoardStale(there, there.id);
  return {
    channel,
    home: there.home,
    secret: secret && channel !== there.home,
    wasThere,
    setAside: !wasThere && here.home === channel && isPlayed(here, here.id),
    scenario: store.scenarios.running.get(there.id)?.name ?? null,
  };
}

/** The table that began in the asker's thread or channel, while that plays elsewhere. */
function setAside(table: Table): { channel: string; id: number } | undefined {
  for (const channel of [table.seat.channel, table.channel]) {
    const id = table.store.tables.begunIn.get(channel);
    if (id !== undefined && id !== table.id) return { channel, id };
  }
  return undefined;
}

/**
 * Whether the asker was GM of a set-aside game before any GM of this table was seated. Without that, anyone could take
 * a forum's open seat and shut others out of the games in its posts.
 */
function wasThereFirst({ store, seat, gms }: Table, own: number = UNOPENED): boolean {
  const seats = store.gms.at.all(own).filter((gm) => holds(seat, gm));
  return gms.length > 0 && seats.some(({ seatedAfter }) => gms.every((gm) => gm.seatedAfter > seatedAfter));
}

export function leaveTable(table: Table): Left {
  const { store, seat, home } = table;
  requireServer(table);
  const own = setAside(table);
  const channel = own?.channel ?? table.channel;
  if (channel === home) {
    throw new Refusal('This channel has joined no table: the game here is its own. /table show lists its channels.');
  }
  if (!wasThereFirst(table, own?.id)) permit(table, 'leaveTable');
  if (channel !== seat.channel) requireOpenPlace(table);
  if (own) store.channels.set.run(channel, own.id, seat.server ?? null, 0);
  else store.channels.remove.run(channel);
  return { channel, home, restored: isPlayed(table, own?.id) };
}

/** Gives the asker's thread a table of its own, with the asker as its GM. */
export function separateThread(parent: Table): Table {
  const { store, seat } = parent;
  if (store.tables.begunIn.get(seat.channel) !== undefined) {
    throw new Refusal('This thread has a game of its own, set aside. A GM brings it back with /table leave.');
  }
  if (store.journal.castInThread.get(seat.channel)) permit(parent, 'separateThread');
  seatAsker(begin(parent, seat, seat.channel));
  return tableAt(parent, seat);
}

export function showTable(table: Table): TableView {
  const { store, id } = table;
  const channels = store.channels.at
    .all(id)
    .filter((channel) => sightOf(table, 'asker', { channel }).name)
    .map((channel) => ({ id: channel.id, secret: channel.secret === 1 }));
  return {
    channels: id === UNOPENED ? [{ id: table.channel, secret: false }] : channels,
    gms: listGms(table).gms,
    scenario: store.scenarios.running.get(id)?.name ?? null,
    hasSetAside: isPlayed(table, setAside(table)?.id),
  };
}

/** Whether the asker has a character at another of this server's tables, and so may expect it here. */
export function playsElsewhere({ store, id, seat }: Table): boolean {
  return seat.server !== undefined && store.players.playsElsewhere.get(seat.user, seat.server, id) !== undefined;
}
