// Makes a channel play at another channel's table.

import { flag } from '../../store/connection.js';
import { LIMITS } from '../../text/limits.js';
import { Refusal, WrongValues } from '../../text/refusal.js';
import { markStale } from '../live-messages/tracking.js';
import { isPlayed, requireMayEndScreen, requirePublicChannel, requireServer } from './channels.js';
import { couldTakeSeat } from './gms.js';
import { may, permit } from './permissions.js';
import { runningScenarioName } from './scenarios.js';
import type { Table } from './table.js';
import { openTable, tableAt } from './table.js';
import type { ChannelJoined, ChannelOption, Seat } from './types.js';

/** Returns the table that `place` plays at, and refuses unless the asker may join a channel to it. */
function tableThere(here: Table, place: ChannelOption): Table {
  const there = openTable(here, seatThere(here, place));
  if (may(there, 'joinTable')) return there;
  // The refusal does not name that table's GMs, because the asker has no seat there.
  throw new Refusal('Only a GM of that channel’s table may join this one to it.', {
    typed: 'Ask one, or become GM there with /gm add.',
    tapped: 'Ask one, or become GM there.',
  });
}

/** Returns the asker's seat as if they were in `place`, and refuses unless they could be. */
function seatThere(here: Table, place: ChannelOption): Seat {
  const { server, channel, parent, privateThread, moderator, isVisible, managesThreads } = place;
  const stored = here.store.channels.tableOf({ channel, parent });
  if ([server, stored?.server].some((each) => each && each !== here.seat.server)) {
    throw new Refusal('That channel is on another server. A table’s channels are all on one.');
  }
  if (!isVisible) throw new Refusal('You cannot see that channel. Ask a GM who can see both to join them.');
  // Discord gives a private thread its parent's permissions, and does not say who has been let in.
  if (privateThread && stored?.id === channel && channel !== here.seat.channel && !managesThreads) {
    throw new Refusal('That is a private thread, and I cannot tell that you are in it.', {
      typed: 'Type /table join inside it, or ask a GM who has Manage Threads.',
      tapped: 'Choose its channel, or ask a GM who has Manage Threads.',
    });
  }
  return { ...here.seat, channel, parent, privateThread, moderator };
}

/**
 * - `same`: the channel plays there already, so only its secrecy can change.
 * - `returning`: a separated thread comes back to its parent's table.
 * - `moving`: it comes from another table, or from none.
 */
type JoinCase = 'same' | 'returning' | 'moving';

/** True if the asker is in a thread that has its own row in `channels`, and whose parent plays at the table `there`. */
function parentPlaysAt({ store, seat, channel }: Table, there: Table): boolean {
  return channel === seat.channel && store.channels.byId.get(seat.parent ?? '')?.tableId === there.id;
}

function joinCaseOf(here: Table, there: Table): JoinCase {
  if (here.store.channels.tableOf(here.seat)?.tableId === there.id) return 'same';
  return parentPlaysAt(here, there) ? 'returning' : 'moving';
}

function requireFreeToMove(here: Table): void {
  if (!may(here, 'joinTable') && !couldTakeSeat(here)) permit(here, 'joinTable');
  if (here.home !== here.channel || here.store.channels.at.all(here.id).length <= 1) return;
  throw new Refusal('Other channels have joined this table, so it cannot join another.', {
    typed: 'Type /table leave in each of them first; /table show lists them.',
    tapped: 'Take each of them out of this table first.',
    place: 'channels',
  });
}

function requireSpaceAt({ store, id }: Table): void {
  if (store.channels.at.all(id).length < LIMITS.channels) return;
  throw new Refusal(`A table has at most ${LIMITS.channels} channels.`, {
    typed: 'Type /table leave in one that it no longer needs.',
    tapped: 'Drop one that it no longer needs.',
    place: 'channels',
  });
}

export function joinTable(here: Table, options: { channel: ChannelOption; secret?: boolean }): ChannelJoined {
  const { store, seat, channel } = here;
  requireServer(here);
  requirePublicChannel(here);
  const there = tableThere(here, options.channel);
  const joinCase = joinCaseOf(here, there);
  const wasSecret = store.channels.byId.get(channel)?.secret === 1;
  const secret = channel !== there.home && (options.secret ?? wasSecret);

  if (joinCase === 'same' && secret === wasSecret) {
    const fix = wasSecret
      ? {
          typed: 'To stop it being secret, add secret:false.',
          tapped: 'To stop it being secret, open Channels there and press Stop being a screen.',
        }
      : {
          typed: 'Type /table join in the channel that is to join it.',
          tapped: 'Choose the channel that is to join it.',
        };
    throw new WrongValues('This channel plays at that table already.', ['channel'], fix);
  }
  // A returning thread skips this check, so that its parent's GM can always bring it back, whoever separated it.
  if (joinCase === 'moving') requireFreeToMove(here);
  // A thread that is as open as its parent needs no row of its own.
  if (!secret && parentPlaysAt(here, there)) store.channels.remove(channel);
  else {
    if (joinCase !== 'same') requireSpaceAt(there);
    store.channels.set(channel, there.id, seat.server ?? null, flag(secret));
  }
  markStale(there, there.id);
  return {
    channel,
    home: there.home,
    secret,
    wasThere: joinCase === 'same',
    setAside: joinCase !== 'same' && here.home === channel && isPlayed(here, here.id),
    scenario: runningScenarioName(there),
  };
}

/** Returns the channel that the asker is in, as if they had named it in an option. */
function askersChannel({ seat: { channel, parent, privateThread, moderator } }: Table): ChannelOption {
  return { kind: 'channel', channel, parent, privateThread, moderator, isVisible: true, managesThreads: true };
}

/**
 * Makes another channel play at the asker's table. Nobody in that channel is told, so it must have no game and no GM
 * of its own.
 */
export function addChannel(
  here: Table,
  { channel: place, secret }: { channel: ChannelOption; secret?: boolean },
): ChannelJoined {
  permit(here, 'joinTable');
  requireServer(here);
  if (place.parent) throw new WrongValues('A thread plays wherever its channel does. Choose the channel.', ['channel']);
  const other = tableAt(here, seatThere(here, place));
  if (other.id !== here.id && isPlayed(other, other.id)) {
    throw new WrongValues(
      'That channel has a game or a GM of its own. To play its game here, choose “That one’s”. ' +
        'To bring it to this table, open the panel there and join it to this one, so that its players are told.',
      ['channel'],
    );
  }
  return joinTable(other, { channel: askersChannel(here), secret });
}

/** Turns the asker's channel from a GM's screen into an ordinary channel. It stays at the same table. */
export function endScreen(here: Table): ChannelJoined {
  requireMayEndScreen(here);
  return joinTable(here, { channel: askersChannel(here), secret: false });
}
