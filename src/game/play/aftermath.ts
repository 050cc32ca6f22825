// What follows a cast: the story of its backfire, and its damage.

import { rollDamage } from '../../engine/dice/roll.js';
import type { EntryRow } from '../../store/journal.js';
import { quote, Refusal } from '../../text/refusal.js';
import { casterIn, entryById, entryDetails, recorded, viewEntry } from '../journal/entries.js';
import type { Entry, Recorded } from '../journal/types.js';
import { permit } from '../table/permissions.js';
import { scenarioById } from '../table/scenarios.js';
import { enrol, type Table } from '../table/table.js';
import type { ScenarioSummary } from '../table/types.js';
import type { Damage } from './types.js';

function standingCast(table: Table, row: EntryRow, lacks: string): Entry {
  const { entry } = recorded(table, row);
  if (entry.undone)
    throw new Refusal(`#${entry.number} was undone, so it has no ${lacks}. /history shows what stands.`);
  return entry;
}

/** The backfire that the asker may narrate. */
export function backfireToNarrate(table: Table, id: number): Entry {
  permit(table, 'narrate');
  const entry = standingCast(table, entryById(table, id), 'backfire to narrate');
  if (entry.verdict?.backfire) return entry;
  throw new Refusal(`#${entry.number} did not backfire, so there is nothing to narrate.`);
}

export function narrate(table: Table, id: number, text: string): Recorded & { scenario: ScenarioSummary } {
  backfireToNarrate(table, id);
  table.store.journal.narrate.run(text, enrol(table), id);
  return entryDetails(table, id);
}

export function dealDamage(table: Table, id: number): Damage {
  const row = entryById(table, id);
  permit(table, 'rollDamage', casterIn(table, row));
  const { number, damageDice, damage } = standingCast(table, row, 'damage to roll');
  if (damage) return { ...recorded(table, row), isRepeat: true };
  if (damageDice === 0) {
    throw new Refusal(
      `#${number} has no damage to roll: that takes a successful, paid cast of a spell with damage dice.`,
    );
  }
  const { name, state, secret } = scenarioById(table, row.scenario);
  if (state === 'ended') throw new Refusal(`${quote(name)} has ended, so no more dice are rolled in it.`);
  table.store.journal.setDamage.run(rollDamage(secret, row.request, damageDice).join(''), id);
  return { ...viewEntry(table, id), isRepeat: false };
}
