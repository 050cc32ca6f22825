import { rollDamage } from '../../engine/dice/roll.js';
import { quote, Refusal } from '../../text/refusal.js';
import { entryById, entryResult, entryToActOn, requireNotUndoneCast } from '../journal/entry-results.js';
import { scenarioById } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import type { DamageResult } from './types.js';

export function rollSpellDamage(table: Table, id: number): DamageResult {
  const row = entryToActOn(table, id, 'rollDamage');
  const { number, damageDice, damage } = requireNotUndoneCast(table, row, 'damage to roll');
  if (damage) return { ...entryResult(table, row, ['cast']), isRepeat: true };
  if (damageDice === 0) {
    throw new Refusal(`#${number} has no damage to roll: that takes a successful cast of a spell with damage dice.`);
  }
  const { name, state, secret } = scenarioById(table, row.scenario);
  if (state === 'ended') throw new Refusal(`${quote(name)} has ended, so no more dice are rolled in it.`);
  table.store.journal.setDamage.run(rollDamage(secret, row.request, damageDice).join(''), id);
  return { ...entryResult(table, entryById(table, id), ['cast']), isRepeat: false };
}
