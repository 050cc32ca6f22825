import { SAMPLE_SPELLS } from '../../engine/points/spell.js';
import type { Rules } from '../../engine/rules.js';
import { rulesOf } from '../../engine/rules.js';
import { idOf } from '../../store/connection.js';
import { newRecordLine } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import type { TableRow } from '../../store/tables/channels.js';
import type { SeatedGm } from '../../store/tables/tables.js';
import { Refusal } from '../../text/refusal.js';
import type { CommitEvent, Member, Seat } from './types.js';

/** The services that every move can use. */
export interface GameServices {
  readonly store: Store;
  readonly newSecret: () => Uint8Array;
  readonly afterCommit: (event: CommitEvent) => void;
}

/**
 * The game table that a request plays at, with the request's seat and the services. It is valid only within that
 * request's transaction.
 */
export interface Table extends GameServices {
  readonly seat: Seat;
  /** The table's id, which is `NO_TABLE_YET` until something is first written there. */
  readonly id: number;
  /** The channel in which the table began. */
  readonly home: string;
  /** The channel through which this seat reaches the table: the seat's own, or its thread's parent. */
  readonly channel: string;
  /** The private thread and the GM's screen that this seat is inside, innermost first. */
  readonly privateAreas: readonly string[];
  /** The seat is at a GM's screen, which only GMs can read. */
  readonly isScreen: boolean;
  readonly gms: readonly SeatedGm[];
  readonly hasLiveMessages: boolean;
  readonly hasOpenCalls: boolean;
  readonly rules: Rules;
  readonly hasChosenMagic: boolean;
}

export const NO_TABLE_YET = 0;
/**
 * The time of a table's last play is only updated this often, since only `prune` reads it and most moves can skip the
 * write.
 */
const PLAYED_AT_PRECISION_MS = 60 * 60_000;

export function tableAt(
  services: GameServices,
  seat: Seat,
  found: TableRow | undefined = services.store.channels.tableOf(seat),
): Table {
  const { store, newSecret, afterCommit } = services;
  const channel = found?.id ?? seat.parent ?? seat.channel;
  const home = found?.home ?? channel;
  const privateAreas: string[] = [];
  // A private thread is not a private area if the table began in it, because everyone who plays is in there.
  if (seat.privateThread && seat.channel !== home) privateAreas.push(seat.channel);
  if (found?.secret) privateAreas.push(channel);
  const gms: SeatedGm[] = found ? JSON.parse(found.gms) : [];
  const id = found?.tableId ?? NO_TABLE_YET;
  return {
    store,
    newSecret,
    afterCommit,
    seat,
    id,
    home,
    channel,
    privateAreas,
    isScreen: found?.secret === 1,
    gms,
    hasLiveMessages: found?.hasLiveMessages === 1,
    hasOpenCalls: found?.hasOpenCalls === 1,
    rules: rulesOf(found?.magic ?? null, found?.learning === 1),
    hasChosenMagic: Boolean(found?.magic),
  };
}

/** Creates a table in a channel, with the sample spells in its book. */
export function createTable(services: GameServices, seat: Seat, channel: string): Table {
  const { store } = services;
  const id = idOf(store.tables.add.run(channel, seat.direct ? seat.user : null, Date.now()));
  store.channels.set(channel, id, seat.server ?? null, 0);
  for (const spell of SAMPLE_SPELLS) store.spells.add.run(id, 0, store.texts.keep(id, spell.description), spell);
  return tableAt(services, seat);
}

/** Returns the seat's table for a move that writes, and creates the table if there is none. */
export function openTable(services: GameServices, seat: Seat): Table {
  const found = services.store.channels.tableOf(seat);
  if (!found) return createTable(services, seat, seat.parent ?? seat.channel);
  if (Date.now() - found.playedAt > PLAYED_AT_PRECISION_MS)
    services.store.tables.setPlayedAt.run(Date.now(), found.tableId);
  if (found.server === null && seat.server) {
    services.store.channels.set(found.id, found.tableId, seat.server, found.secret);
  }
  return tableAt(services, seat, found);
}

export function asker({ seat }: Table): Member {
  return { kind: 'user', id: seat.user, name: seat.name };
}

/**
 * Returns the table with a request id that ends in `index`, for a request that makes several entries, so that each gets
 * its own dice.
 */
export function withSubRequest(table: Table, index: number): Table {
  return { ...table, seat: { ...table.seat, request: table.seat.request + String(index).padStart(5, '0') } };
}

/**
 * Returns the table for a cast or a roll. Discord puts a request's id on the public notice of a secret roll, and with
 * the scenario's secret that id would give the dice away, so a secret roll's id gains digits that only its viewers see.
 */
export function withSaltIfSecret(table: Table, isSecret: boolean): Table {
  const { seat } = table;
  return isSecret && seat.salt ? { ...table, seat: { ...seat, request: seat.request + seat.salt } } : table;
}

export function inPrivateArea({ privateAreas }: Table): boolean {
  return privateAreas.length > 0;
}

/**
 * Returns a user's player id at this table, and adds the player if need be. It also updates the asker's name, which
 * Discord lets them change.
 */
export function ensurePlayer({ store, id, seat }: Table, user: string = seat.user, name: string = 'Player'): number {
  const isAsker = user === seat.user;
  if (!isAsker && seat.direct) throw new Refusal('In a direct message you are the only player. Leave player out.');
  const player = store.players.find.get(id, user);
  if (!player) return idOf(store.players.add.run(id, user, isAsker ? seat.name : name));
  if (isAsker && player.name !== seat.name) store.players.rename.run(seat.name, player.id);
  return player.id;
}

/** Returns a row that this transaction has just written or found, and throws if it is missing after all. */
export function mustExist<T>(row: T | undefined): T {
  if (row === undefined) throw new Error('A row vanished inside its transaction');
  return row;
}

/** True at a GM's screen and in a direct message, where a command's options need no hiding. */
export function hasOnlyGmReaders({ isScreen, seat }: Table): boolean {
  return isScreen || seat.direct;
}

/**
 * Records that a user was forgotten, or with no user that a scenario ended, so that restoring a backup cannot reverse
 * it.
 */
export function addToRestoreRecord({ store, afterCommit }: Table, forgotten?: string): void {
  const line = newRecordLine(forgotten);
  store.record.add.run(line);
  afterCommit({ kind: forgotten === undefined ? 'ended' : 'forgotten', line });
}
