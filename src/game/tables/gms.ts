import { LIMITS } from '../../text/limits.js';
import { quote, Refusal, see } from '../../text/refusal.js';
import { charactersOf } from '../characters/choose.js';
import { hasOnlyRoles, isGm, isModerator, may, permit } from './permissions.js';
import { asker, inPrivateArea, type Table } from './table.js';
import type { GmList, Member, NamedPerson, Person } from './types.js';

export function seatAsker({ store, id, seat }: Table): void {
  store.gms.add.run(id, 'user', seat.user, seat.name);
}

/** Updates a GM's stored name if they have changed it in Discord. */
export function refreshGmName({ store, id, seat, gms }: Table): void {
  if (gms.some((gm) => gm.id === seat.user && gm.name !== seat.name)) store.gms.rename.run(seat.name, id, seat.user);
}

/**
 * True if the asker could become GM of this table. A drained player is refused, because they could then rest
 * themselves.
 */
export function couldTakeSeat(table: Table): boolean {
  const { store, seat, gms } = table;
  if (seat.direct) return false;
  // Discord does not say when a role is deleted, so a list of roles alone may have nobody behind it.
  if (isModerator(table)) return gms.length === 0 || (hasOnlyRoles(gms) && !isGm(table));
  if (gms.length > 0) return false;
  if (inPrivateArea(table)) {
    throw new Refusal('You can only become GM where the whole table can see it. Do this in the table’s own channel.', {
      typed: 'Or make a thread a table of its own with /scenario start separate:true.',
    });
  }
  const [drained] = charactersOf(table).flatMap(({ id }) => store.characters.drainedIn.get(id) ?? []);
  if (!drained) return true;
  throw new Refusal(`You are drained or hurt in ${quote(drained.name)}, so you cannot make yourself GM.`, {
    typed: 'Ask a moderator, or anyone who is not drained, to use /gm add.',
    tapped: 'Ask a moderator, or anyone who is not drained, to take the seat and add you.',
  });
}

export function takeOpenSeat(table: Table): boolean {
  const couldTake = couldTakeSeat(table);
  if (couldTake) seatAsker(table);
  return couldTake;
}

function permitChange(table: Table): void {
  if (table.seat.direct)
    throw new Refusal('In a direct message you are the one GM.', {
      typed: 'Use /gm in a server’s channel.',
      tapped: 'Open the panel in a server’s channel.',
    });
  permit(table, 'changeGms');
}

function isListed({ gms }: Table, who: Person): boolean {
  return gms.some(({ kind, id }) => kind === who.kind && id === who.id);
}

/** Adds a GM, and returns everyone who was seated. A player who names another at a table with no GM becomes one too. */
export function addGm(table: Table, who: Member): NamedPerson[] {
  const { store, id, seat, gms } = table;
  const tookSeat = !seat.moderator && takeOpenSeat(table);
  if (!tookSeat) permitChange(table);
  if (isListed(table, who)) throw new Refusal('They are a GM here already.', see('gms', '/gm list shows who is.'));
  if (gms.length >= LIMITS.gms) {
    throw new Refusal(`A table has at most ${LIMITS.gms} GMs.`, {
      typed: 'Free a seat with /gm remove, or name a role for several.',
      tapped: 'Remove one, or name a role for several.',
      place: 'gms',
    });
  }
  store.gms.add.run(id, who.kind, who.id, who.name ?? null);
  return tookSeat && who.id !== seat.user ? [asker(table), who] : [who];
}

export function becomeGm(table: Table): NamedPerson[] {
  return addGm(table, asker(table));
}

export function removeGm(table: Table, who: Pick<Person, 'id'>): { removed: NamedPerson; seatIsOpen: boolean } {
  permitChange(table);
  // Only the id is compared, because a deleted role's pasted id does not say that it is a role.
  const removed = table.gms.find(({ id }) => id === who.id);
  if (!removed) throw new Refusal('They are not on this table’s list of GMs.', see('gms', '/gm list shows who is.'));
  table.store.gms.remove.run(table.id, removed.kind, removed.id);
  return { removed, seatIsOpen: table.gms.length === 1 };
}

/** Unseats the roles that the server no longer has, and says whether there were any. */
export function dropDeletedRoles({ store, id, gms }: Table, serverRoles: readonly string[]): boolean {
  const deleted = gms.filter((gm) => gm.kind === 'role' && !serverRoles.includes(gm.id));
  for (const role of deleted) store.gms.remove.run(id, 'role', role.id);
  return deleted.length > 0;
}

export function listGms(table: Table): GmList {
  const { seat, gms } = table;
  if (seat.direct) return { gms: [asker(table)], mayChange: false };
  return { gms, mayChange: may(table, 'changeGms') };
}
