import { Refusal } from '../../text/refusal.js';
import { scenarioById, withCommitment } from '../table/scenarios.js';
import { secrecyOnceOpen } from '../table/secrecy.js';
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
  const { secretChange, tellsName } = secrecyOnceOpen(row);
  if (!secretChange) store.journal.revealChanges.run(id);
  const caster = store.journal.changes.get(id);
  if (caster && tellsName) store.characters.makeNamePublic.run(caster.character);
  return withCommitment(table, scenarioById(table, row.scenario), viewDice(table, id));
}
