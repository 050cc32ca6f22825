// Journal rows as a given audience may see them.

import { judge, remaining } from '../../engine/dice/casting.js';
import { buildPool, type Pool } from '../../engine/dice/pool.js';
import { unpackDesign } from '../../engine/points/design.js';
import { price } from '../../engine/points/price.js';
import type { Gauge } from '../../formats/journal/format.js';
import type { ChangeRow, EntryRow } from '../../store/journal.js';
import { Refusal } from '../../text/refusal.js';
import { isGm, may } from '../table/permissions.js';
import { scenarioById, summarize } from '../table/scenarios.js';
import type { Table } from '../table/table.js';
import type { ScenarioSummary } from '../table/types.js';
import { type Audience, type Sight, sightOf } from '../table/visibility.js';
import type { Change, Entry, Recorded, SecretEntry } from './types.js';

/** An entry's own copy of an effect that it was under. Stored as JSON, so its keys stay as they are. */
export interface EffectCopy {
  readonly id: number;
  readonly name: string;
  readonly dice: number;
  /** This cast used it up. */
  readonly last?: true;
  /** It was used in secret. */
  readonly unseen?: true;
}

export function effectsOf({ effects }: EntryRow): EffectCopy[] {
  return effects === null ? [] : JSON.parse(effects);
}

function gauge(max: number | null, usedBefore: number, used: number): Gauge | undefined {
  return max === null
    ? undefined
    : { before: remaining(max, usedBefore), after: remaining(max, usedBefore + used), max };
}

function seeChange(entry: EntryRow, change: ChangeRow, sight: Sight, hiddenSpell: boolean): Change[] {
  if (!sight.figures) return [];
  const showsReservoir = (entry.kind === 'cast' && entry.dice !== '') || change.drain !== 0;
  return [
    {
      character: sight.name ? change.name : null,
      player: change.playerName,
      reservoir: showsReservoir ? gauge(change.pedhetl, change.drainBefore, change.drain) : undefined,
      power: change.spent === 0 || hiddenSpell ? undefined : gauge(change.will, change.spentBefore, change.spent),
    },
  ];
}

function poolIn(row: EntryRow, { pedhetl, drainBefore }: ChangeRow): Pool {
  const effects = effectsOf(row).map(({ name, dice, last }) => ({ name, dice, casts: last ? 1 : null }));
  return buildPool(remaining(pedhetl ?? 0, drainBefore), row.modifier ?? 0, effects);
}

export function seeEntry(
  table: Table,
  row: EntryRow,
  audience: Audience,
  changes: readonly ChangeRow[] = table.store.journal.changes.all(row.id),
): Entry | SecretEntry {
  const sight = sightOf(table, audience, { entry: row });
  if (!sight.name) return { hidden: true, number: row.number, kind: row.kind };
  const hiddenSpell = !sight.figures;
  const dice = Array.from(row.dice, Number);
  const [caster] = changes;
  const rolled = row.kind === 'cast' && dice.length > 0 && caster;
  const check = rolled ? { level: row.level ?? 1, hlakme: caster.hlakme ?? 0 } : undefined;
  const verdict = check && judge(dice, check);
  const paid = hiddenSpell || row.design === null ? undefined : price(unpackDesign(row.design));
  return {
    hidden: false,
    id: row.id,
    number: row.number,
    kind: row.kind,
    request: row.request,
    at: row.at,
    scenario: row.scenarioName,
    player: row.playerName,
    forAnother: row.forPlayer !== null,
    secret: row.secret === 1,
    undone: row.undone === 1,
    undoes: row.undoes,
    dice,
    spell: row.spell,
    description: hiddenSpell ? null : row.description,
    note: row.note,
    pool: rolled ? poolIn(row, caster) : undefined,
    check: hiddenSpell ? undefined : check,
    verdict,
    price: paid,
    hiddenSpell,
    damageDice: verdict?.cast === false ? 0 : (paid?.design.damage ?? 0),
    damage: row.damage === null ? undefined : Array.from(row.damage, Number),
    narration: row.narration,
    rest: row.restDice === null ? undefined : { dice: row.restDice, points: row.restPoints ?? 0 },
    changes: changes.flatMap((change) =>
      seeChange(row, change, sightOf(table, audience, { change, of: row }), hiddenSpell),
    ),
  };
}

export function entryById(table: Table, id: number): EntryRow {
  const row = table.store.journal.byId.get(table.id, id);
  if (row) return row;
  throw new Refusal('That entry is not in this table’s journal. /history shows what is.');
}

/** Whose cast it is: whoever made it, and the player that it was made for. */
export function casterIn({ seat }: Table, { user, forUser }: EntryRow): string | null {
  return forUser === seat.user ? forUser : user;
}

export function recorded(table: Table, row: EntryRow): Recorded {
  const changes = table.store.journal.changes.all(row.id);
  const entry = seeEntry(table, row, 'asker', changes);
  if (entry.hidden) {
    throw new Refusal(
      'That is secret: it is for whoever rolled it and for GMs seated before it. Ask one to reveal it.',
    );
  }
  const isRoll = row.kind === 'cast' || row.kind === 'roll';
  // A GM's own secret posts nothing. One made for a player has a stub, which is how that player views it.
  const isForPlayer = row.forPlayer !== null && !changes[0]?.npc;
  return {
    entry,
    shown: seeEntry(table, row, 'channel', changes),
    hasStub: isRoll && entry.secret && (isForPlayer || !isGm(table)),
    mayRepeat: may(table, 'castAgain', casterIn(table, row)),
    mayNarrate: may(table, 'narrate'),
  };
}

export function viewEntry(table: Table, id: number): Recorded {
  return recorded(table, entryById(table, id));
}

/** An entry with its scenario, which its dice are checked against. */
export function entryDetails(table: Table, id: number): Recorded & { scenario: ScenarioSummary } {
  const row = entryById(table, id);
  return { ...recorded(table, row), scenario: summarize(scenarioById(table, row.scenario)) };
}

/** `lacks` is what an undone one has none of. */
export function standingCast(table: Table, row: EntryRow, lacks: string): Entry {
  const { entry } = recorded(table, row);
  if (entry.undone)
    throw new Refusal(`#${entry.number} was undone, so it has no ${lacks}. /history shows what stands.`);
  return entry;
}
