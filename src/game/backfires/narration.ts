import { Refusal } from '../../text/refusal.js';
import { detailsOf, entryById, requireNotUndoneCast } from '../journal/entry-results.js';
import type { CastEntry, EntryDetails } from '../journal/types.js';
import { permit } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import { ensurePlayer } from '../tables/table.js';

/** Returns the cast with this id, and refuses unless it backfired and the asker may narrate it. */
export function backfireToNarrate(table: Table, id: number): CastEntry {
  permit(table, 'narrate');
  const entry = requireNotUndoneCast(table, entryById(table, id), 'backfire to narrate');
  if (entry.verdict?.backfire) return entry;
  throw new Refusal(`#${entry.number} did not backfire, so there is nothing to narrate.`);
}

export function narrate(table: Table, id: number, text: string): EntryDetails {
  backfireToNarrate(table, id);
  table.store.journal.narrate.run(text, ensurePlayer(table), id);
  return detailsOf(table, id);
}
