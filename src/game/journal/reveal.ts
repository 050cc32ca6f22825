import type { EntryRow } from '../../store/journal/journal.js';
import { Refusal } from '../../text/refusal.js';
import { countAnswer } from '../calls/counting.js';
import { permit } from '../tables/permissions.js';
import { scenarioById, withCommitment } from '../tables/scenarios.js';
import { secrecyOnceOpen } from '../tables/secrecy.js';
import type { Table } from '../tables/table.js';
import { makeWayFor } from '../time/in-force.js';
import { entryById, viewDice } from './recorded.js';
import type { DiceEntry, Recorded } from './types.js';

function open(table: Table, row: EntryRow): Recorded<DiceEntry> {
  const { journal, characters } = table.store;
  const { secretChange, tellsName } = secrecyOnceOpen(row);
  const caster = journal.caster.get(row.id);
  journal.reveal.run(row.room, row.id);
  if (!secretChange) {
    journal.revealChanges.run(row.id);
    journal.removeSecretCast.run(row.id);
  }
  if (caster && tellsName) characters.makeNamePublic.run(caster.character);
  if (caster) makeWayFor(table, entryById(table, row.id), caster.character);
  const character = caster && characters.byId.get(table.id, caster.character);
  if (character) countAnswer(table, row.id, character);
  return withCommitment(table, scenarioById(table, row.scenario), viewDice(table, row.id));
}

/** Opens a secret cast or roll to the channel that it was made in. One made in a room stays inside it. */
export function reveal(table: Table, id: number): Recorded<DiceEntry> {
  const row = entryById(table, id);
  if (!row.secret) throw new Refusal('That has been revealed already. /history shows it.');
  // Whoever may view a secret may reveal it.
  viewDice(table, id);
  return open(table, row);
}

/** Opens a cast or roll from a room to everyone. */
export function showToTable(table: Table, id: number): Recorded<DiceEntry> {
  const row = entryById(table, id);
  permit(table, 'showToTable', row.user);
  viewDice(table, id);
  if (row.room === null) throw new Refusal(`#${row.number} is not kept in a screen any more. /history shows it.`);
  return open(table, { ...row, room: null });
}
