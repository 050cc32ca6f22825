import { Refusal } from '../../text/refusal.js';
import { scenarioById, withCommitment } from '../table/scenarios.js';
import type { Table } from '../table/table.js';
import { entryById, viewDice } from './recorded.js';
import type { DiceEntry, Recorded } from './types.js';

/** Opens a secret cast or roll to the channel that it was made in. One made in a room stays inside it. */
export function reveal(table: Table, id: number): Recorded<DiceEntry> {
  const { store } = table;
  const row = entryById(table, id);
  if (!row.secret) throw new Refusal('That has been revealed already. /history shows it.');
  // Whoever may view a secret may reveal it.
  viewDice(table, id);
  store.journal.reveal.run(id);
  if (row.room === null) {
    // The caster's totals would give a hidden spell's price away.
    if (!(row.hiddenSpell && row.design)) store.journal.revealChanges.run(id);
    for (const { character } of store.journal.changes.all(id)) store.characters.makeNamePublic.run(character);
  }
  return withCommitment(table, scenarioById(table, row.scenario), viewDice(table, id));
}
