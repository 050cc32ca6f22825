// Journal rows as a given audience may see them.
import { judge, remaining } from '../../engine/dice/casting.js';
import { unpackDesign } from '../../engine/points/design.js';
import { price } from '../../engine/points/price.js';
import type { Gauge } from '../../formats/journal/format.js';
import type { ChangeRow, EntryRow } from '../../store/journal.js';
import { Refusal } from '../../text/refusal.js';
import type { Table } from '../table/table.js';
import { type Audience, isPrivy, isUnnamed, maySee } from '../table/visibility.js';
import type { Change, Entry, HiddenEntry, Recorded, Roll } from '../types.js';

function gauge(max: number | null, usedBefore: number, used: number): Gauge | undefined {
  return max === null
    ? undefined
    : { before: remaining(max, usedBefore), after: remaining(max, usedBefore + used), max };
}

function seeChange(entry: EntryRow, change: ChangeRow, insider: boolean): Change[] {
  // Whoever sees a cast sees its caster; other entries can touch characters that the audience must not know of.
  const open = insider || entry.kind === 'cast';
  if (change.secret && !open) return [];
  const showsReservoir = entry.dice !== '' || change.drain !== 0;
  return [
    {
      character: open || !isUnnamed(change) ? change.name : null,
      player: change.playerName,
      reservoir: showsReservoir ? gauge(change.pedhetl, change.drainBefore, change.drain) : undefined,
      power: change.spent === 0 ? undefined : gauge(change.will, change.spentBefore, change.spent),
    },
  ];
}

function rollOf({ level, modifier }: EntryRow, dice: number[], hlakme: number | null): Roll | undefined {
  if (level === null || hlakme === null || dice.length === 0) return undefined;
  return { level, hlakme, modifier: modifier ?? 0, ...judge(dice, { level, hlakme }) };
}

export function seeEntry(table: Table, row: EntryRow, audience: Audience): Entry | HiddenEntry {
  if (!maySee(table, row, audience)) return { hidden: true, number: row.number, kind: row.kind };
  const changes = table.store.journal.changes.all(row.id);
  const dice = Array.from(row.dice, Number);
  const isInsider = (change: ChangeRow): boolean =>
    audience === 'asker' && (change.user === table.seat.user || (table.isGm && isPrivy(table, row)));
  return {
    hidden: false,
    id: row.id,
    number: row.number,
    kind: row.kind,
    request: row.request,
    at: row.at,
    scenario: row.scenarioName,
    player: row.playerName,
    secret: row.secret === 1,
    undone: row.undone === 1,
    undoes: row.undoes,
    dice,
    spell: row.spell,
    description: row.description,
    note: row.note,
    roll: rollOf(row, dice, changes[0]?.hlakme ?? null),
    price: row.design === null ? undefined : price(unpackDesign(row.design)),
    changes: changes.flatMap((change) => seeChange(row, change, isInsider(change))),
  };
}

export function entryById({ store, channel }: Table, id: number): EntryRow {
  const row = store.journal.byId.get(channel, id);
  if (row) return row;
  throw new Refusal('That entry is not in this table’s journal. /history shows what is.');
}

export function recorded(table: Table, row: EntryRow): Recorded {
  const entry = seeEntry(table, row, 'asker');
  if (entry.hidden) {
    throw new Refusal(
      'That is secret: it is for whoever rolled it and for GMs seated before it. Ask one to reveal it.',
    );
  }
  const isOpenRoll = (row.kind === 'cast' || row.kind === 'roll') && maySee(table, row, 'channel');
  return { entry, shown: isOpenRoll ? entry : seeEntry(table, row, 'channel'), byGm: table.isGm };
}

export function viewEntry(table: Table, id: number): Recorded {
  return recorded(table, entryById(table, id));
}
