import { Refusal } from '../../text/refusal.js';
import { scenarioById, withCommitment } from '../table/scenarios.js';
import type { Table } from '../table/table.js';
import type { Recorded } from '../types.js';
import { entryById, recorded, viewEntry } from './entries.js';

/** Opens a secret cast or roll to the channel that it was made in. One from a private thread stays inside it. */
export function reveal(table: Table, id: number): Recorded {
  const { store, channel } = table;
  const row = entryById(table, id);
  if (!row.secret) throw new Refusal('That has been revealed already. /history shows it.');
  // Whoever may view a secret may reveal it.
  recorded(table, row);
  store.journal.reveal.run(id);
  if (!row.privateThread) {
    store.journal.revealChanges.run(id);
    for (const change of store.journal.changes.all(id)) {
      const character = store.characters.byId.get(channel, change.character);
      if (character) store.characters.update.run(character.id, { ...character, exposure: 'public' });
    }
  }
  return withCommitment(table, scenarioById(table, row.scenario), viewEntry(table, id));
}
