import { Refusal } from '../../text/refusal.js';
import { detailsOf, entryById, standingCast } from '../journal/recorded.js';
import type { CastEntry, Details } from '../journal/types.js';
import { permit } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import { enrol } from '../tables/table.js';

/** The backfire that the asker may narrate. */
export function backfireToNarrate(table: Table, id: number): CastEntry {
  permit(table, 'narrate');
  const entry = standingCast(table, entryById(table, id), 'backfire to narrate');
  if (entry.verdict?.backfire) return entry;
  throw new Refusal(`#${entry.number} did not backfire, so there is nothing to narrate.`);
}

export function narrate(table: Table, id: number, text: string): Details {
  backfireToNarrate(table, id);
  table.store.journal.narrate.run(text, enrol(table), id);
  return detailsOf(table, id);
}
