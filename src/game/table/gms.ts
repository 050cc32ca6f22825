import { quote, Refusal } from '../../text/refusal.js';
import type { Person } from '../types.js';
import { inPrivateThread, type Table } from './table.js';

/** Its reply goes on to mention the GMs, which plain text cannot. */
export class GmOnly extends Refusal {
  constructor(
    message: string,
    readonly gms: readonly Person[],
  ) {
    super(message);
  }
}

export function requireGm({ isGm, gms }: Table, deed: string): void {
  if (isGm) return;
  const wayIn =
    gms.length === 0
      ? 'This table has none yet, so moderators count as GMs, and anyone who is not drained can take the seat ' +
        'with /gm add or /scenario start.'
      : 'To become one, ask a GM or a moderator to name you with /gm add.';
  throw new GmOnly(`Only a GM may ${deed}. ${wayIn}`, gms);
}

export function seatAsker({ store, channel, seat }: Table): void {
  store.gms.add.run(channel, 'user', seat.user);
}

/** Whether the asker took the seat. A drained player cannot, or they would rest themselves. */
export function takeOpenSeat(table: Table): boolean {
  const { store, channel, seat, gms } = table;
  if (gms.length > 0 || seat.direct) return false;
  if (inPrivateThread(table) && !seat.moderator) {
    throw new Refusal(
      'The open GM seat is taken where the whole table can see it. Do this in the channel, ' +
        'or make this thread a table of its own with /scenario start separate:true.',
    );
  }
  const drained = store.characters.of.all(channel, seat.user).flatMap(({ id }) => store.characters.drainedIn.all(id));
  if (drained[0] && !seat.moderator) {
    throw new Refusal(
      `You are drained in ${quote(drained[0].name)}, so you cannot take the open GM seat. ` +
        'Ask a moderator, or anyone who is not drained, to use /gm add.',
    );
  }
  seatAsker(table);
  return true;
}

function requireKeeperOfList(table: Table): void {
  if (table.seat.direct) throw new Refusal('In a direct message you are the one GM. Use /gm in a server’s channel.');
  if (!table.seat.moderator) requireGm(table, 'change the list of GMs');
}

function isListed({ gms }: Table, who: Person): boolean {
  return gms.some(({ kind, id }) => kind === who.kind && id === who.id);
}

/** Returns everyone who was seated: a player who names another at an open table takes a seat too. */
export function addGm(table: Table, who: Person): Person[] {
  const { store, channel, seat } = table;
  const tookSeat = !seat.moderator && takeOpenSeat(table);
  if (!tookSeat) requireKeeperOfList(table);
  if (isListed(table, who)) throw new Refusal('They are a GM here already. /gm list shows who is.');
  store.gms.add.run(channel, who.kind, who.id);
  return tookSeat && who.id !== seat.user ? [{ kind: 'user', id: seat.user }, who] : [who];
}

export function removeGm(table: Table, who: Person): { removed: Person; seatIsOpen: boolean } {
  requireKeeperOfList(table);
  if (!isListed(table, who)) throw new Refusal('They are not on this table’s list of GMs. /gm list shows who is.');
  table.store.gms.remove.run(table.channel, who.kind, who.id);
  return { removed: who, seatIsOpen: table.gms.length === 1 };
}

export function listGms({ seat, gms }: Table): readonly Person[] {
  return seat.direct ? [{ kind: 'user', id: seat.user }] : gms;
}
