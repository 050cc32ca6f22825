import { SAMPLE_SPELLS } from '../../engine/points/spell.js';
import { idOf, type Store } from '../../store/store.js';
import type { SeatedGm } from '../../store/tables.js';
import type { Seat } from '../types.js';

/** The table that a request plays at, within that request's transaction. */
export interface Table {
  readonly store: Store;
  readonly newSecret: () => Buffer;
  readonly seat: Seat;
  readonly channel: string;
  readonly gms: readonly SeatedGm[];
  readonly isGm: boolean;
}

export function isOpen(store: Store, channel: string): boolean {
  return store.tables.find.get(channel) !== undefined;
}

/** A thread plays at its parent's table, unless it has one of its own. */
export function channelOf(store: Store, seat: Seat): string {
  return seat.parent === undefined || isOpen(store, seat.channel) ? seat.channel : seat.parent;
}

/** Whether this request comes from a private thread that shares its parent's journal. */
export function inPrivateThread({ seat, channel }: Table): boolean {
  return seat.privateThread && seat.channel !== channel;
}

export function openTable(store: Store, seat: Seat, channel: string): void {
  if (isOpen(store, channel)) return;
  store.tables.add.run(channel, seat.direct ? seat.user : null);
  for (const spell of SAMPLE_SPELLS) store.spells.add.run(channel, spell);
}

export function holds(seat: Seat, gm: SeatedGm): boolean {
  return gm.kind === 'user' ? gm.id === seat.user : seat.roles.includes(gm.id);
}

export function tableAt({ store, newSecret }: Pick<Table, 'store' | 'newSecret'>, seat: Seat, channel: string): Table {
  const gms = store.gms.at.all(channel);
  const isGm = seat.direct || (gms.length === 0 ? seat.moderator : gms.some((gm) => holds(seat, gm)));
  return { store, newSecret, seat, channel, gms, isGm };
}

/** The asker's id at this table. Their name is refreshed on the way, since Discord lets it change. */
export function enrol({ store, channel, seat }: Table): number {
  const player = store.players.find.get(channel, seat.user);
  if (!player) return idOf(store.players.add.run(channel, seat.user, seat.name));
  if (player.name !== seat.name) store.players.rename.run(seat.name, player.id);
  return player.id;
}

/** For a row that this transaction has just written or found. */
export function certain<T>(row: T | undefined): T {
  if (row === undefined) throw new Error('A row vanished inside its transaction');
  return row;
}
