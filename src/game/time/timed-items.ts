// This file lists spells in force and effects together, for replies about passing time or changing the scenario.

import type { IndexedCharacter } from '../../store/characters/characters.js';
import type { EffectRow } from '../../store/time/effects.js';
import type { InForceRow } from '../../store/time/in-force.js';
import { casterNameOf, seeEffect } from '../characters/views.js';
import { mustExist, type Table } from '../tables/table.js';
import type { Audience } from '../tables/visibility.js';
import { seenInForce, spellInForce } from './in-force.js';
import type { TimedItem } from './types.js';

export type TimedRow = { readonly entry: InForceRow } | { readonly effect: EffectRow; readonly on?: IndexedCharacter };

/** Joins `spells` and `effects` into one list, leaving out effects on characters who are not in play. */
export function timedRows(
  { store, id }: Table,
  spells: readonly InForceRow[],
  effects: readonly EffectRow[],
): TimedRow[] {
  const characters = effects.some(({ character }) => character) ? store.characters.index.all(id) : [];
  const byId = new Map<number | null, IndexedCharacter>(characters.map((character) => [character.id, character]));
  return [
    ...spells.map((entry) => ({ entry })),
    ...effects.map((effect) => ({ effect, on: byId.get(effect.character) })).filter(({ on }) => !on?.retired),
  ];
}

export interface VisibleTimedRow {
  /** This is the number of seconds left. It is the largest number for an effect that the clock does not end. */
  readonly left: number;
  /** This is the id of the journal entry that was newest when the spell or effect began. */
  readonly since: number;
  /** Reads the item's names from the database, which is done only for the items that are shown. */
  named(): TimedItem;
}

function effectLasting(table: Table, audience: Audience, { name, character, left }: EffectRow): TimedItem {
  const on = character === null ? undefined : mustExist(table.store.characters.byId.get(table.id, character));
  return { name, on: on && casterNameOf(table, on, audience), left: left ?? undefined };
}

/** Lists the spells and effects that the audience may see, soonest to end first. */
export function visibleTimedRows(table: Table, audience: Audience, rows: readonly TimedRow[]): VisibleTimedRow[] {
  const casts = rows.filter((row) => 'entry' in row).map(({ entry }) => entry);
  const spells = seenInForce(table, audience, casts).map((row) => ({
    left: row.left,
    since: row.id,
    named: () => spellInForce(table, audience, row),
  }));
  const effects = rows
    .filter((row) => 'effect' in row)
    .filter(({ effect, on }) => seeEffect(table, audience, effect, on).length > 0)
    .map(({ effect }) => ({
      left: effect.left ?? Number.MAX_VALUE,
      since: effect.since,
      named: () => effectLasting(table, audience, effect),
    }));
  return [...spells, ...effects].sort((a, b) => a.left - b.left);
}
