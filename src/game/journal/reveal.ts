import type { EntryRow } from '../../store/journal/journal.js';
import { Refusal, see } from '../../text/refusal.js';
import { countAnswer } from '../calls/counting.js';
import { permit } from '../tables/permissions.js';
import { scenarioById, withCommitment } from '../tables/scenarios.js';
import { secrecyAfterReveal } from '../tables/secrecy.js';
import type { Table } from '../tables/table.js';
import { replaceInForce } from '../time/in-force.js';
import { entryById, viewDice } from './entry-results.js';
import type { DiceEntry, EntryResult } from './types.js';

function open(table: Table, row: EntryRow): EntryResult<DiceEntry> {
  const { journal, characters } = table.store;
  const { secretChange, tellsName } = secrecyAfterReveal(row);
  const caster = journal.caster.get(row.id);
  journal.reveal.run(row.privateArea, row.id);
  if (!secretChange) {
    journal.revealChanges.run(row.id);
    journal.removeSecretCast.run(row.id);
  }
  if (caster && tellsName) {
    characters.makeNamePublic.run(caster.character);
    characters.putOnBoard.run(caster.character, row.scenario);
  }
  if (caster) replaceInForce(table, entryById(table, row.id), caster.character);
  const character = caster && characters.byId.get(table.id, caster.character);
  if (character) countAnswer(table, row.id, character);
  return withCommitment(table, scenarioById(table, row.scenario), viewDice(table, row.id));
}

/**
 * Reveals a secret cast or roll to the channel that it was made in. One from a private thread or a GM's screen stays
 * inside that.
 */
export function reveal(table: Table, id: number): EntryResult<DiceEntry> {
  return open(table, secretToReveal(table, id));
}

export function secretToReveal(table: Table, id: number): EntryRow {
  const row = entryById(table, id);
  if (!row.secret) throw new Refusal('That has been revealed already.', see('history', '/history shows it.'));
  // This refuses anyone who may not view the secret, which is the permission to reveal it.
  viewDice(table, id);
  return row;
}

/** Makes a cast or a roll from a private thread or a GM's screen visible to the whole table. */
export function showToTable(table: Table, id: number): EntryResult<DiceEntry> {
  const row = entryById(table, id);
  permit(table, 'showToTable', row.user);
  viewDice(table, id);
  if (row.privateArea === null)
    throw new Refusal(`#${row.number} is not kept in a screen any more.`, see('history', '/history shows it.'));
  return open(table, { ...row, privateArea: null });
}
