import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { detailsOf, entryById, entryResult, requireNotUndoneCast } from '../journal/entry-results.js';
import type { CastEntry, EntryDetails, EntryResult } from '../journal/types.js';
import { watchEntry } from '../live-messages/tracking.js';
import { permit } from '../tables/permissions.js';
import { requireRule } from '../tables/rules.js';
import type { Table } from '../tables/table.js';
import { ensurePlayer } from '../tables/table.js';
import { visibilityOf } from '../tables/visibility.js';
import type { WaitingBackfire } from './types.js';

/** Returns the cast with this id, and refuses unless it backfired and the asker may narrate it. */
export function backfireToNarrate(table: Table, id: number): CastEntry {
  permit(table, 'narrate');
  requireRule(table, 'dice');
  const entry = requireNotUndoneCast(table, entryById(table, id), 'backfire to narrate');
  if (entry.verdict?.backfire) return entry;
  throw new Refusal(`#${entry.number} did not backfire, so there is nothing to narrate.`);
}

function saveNarration(table: Table, id: number, text: string): void {
  backfireToNarrate(table, id);
  table.store.journal.narrate.run(text, ensurePlayer(table), id);
}

export function narrate(table: Table, id: number, text: string): EntryDetails {
  saveNarration(table, id, text);
  return detailsOf(table, id);
}

/** Narrates a backfire from somewhere other than its own message, and has that message redrawn. */
export function narrateFromPanel(table: Table, id: number, text: string): EntryResult<CastEntry> {
  saveNarration(table, id, text);
  watchEntry(table, id);
  return entryResult(table, entryById(table, id), ['cast']);
}

/** Lists the newest backfires that wait to be narrated and that the asker may see. A negative `most` lists them all. */
export function waitingBackfires(table: Table, most: number = LIMITS.backfiresListed): WaitingBackfire[] {
  permit(table, 'narrate');
  const rows = table.rules.dice ? table.store.journal.awaitingNarration.all(table.id, most) : [];
  return rows.filter((entry) => visibilityOf(table, 'asker', { entry }).name).map(({ id, number }) => ({ id, number }));
}

/** Stops a backfire from waiting for narration. With `andEarlier`, it stops all those before it too. */
export function skipNarration(table: Table, id: number, andEarlier: boolean): void {
  backfireToNarrate(table, id);
  const skipped = andEarlier ? waitingBackfires(table, -1).filter((each) => each.id <= id) : [{ id }];
  for (const each of skipped) table.store.journal.skipNarration.run(each.id);
}
