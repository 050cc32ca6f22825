import type { Scenario } from '../../store/tables/scenarios.js';
import { Refusal } from '../../text/refusal.js';
import { sliceFrom } from '../../text/slices.js';
import { withBothRules } from '../tables/rules.js';
import { earlierSecrets, scenarioById, scenarioCalled, summarizeScenario } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import { visibilityOf } from '../tables/visibility.js';
import { seeEntry } from './entries.js';
import { entryById } from './entry-results.js';
import type { Entry, History, HistoryQuery, Journal, SecretEntry } from './types.js';

/** A batch of an export holds about this many changes. A cast has one change, and a rest any number. */
const BATCH_SIZE = 100;

function latestScenario(table: Table): Scenario | undefined {
  const { scenarios, journal } = table.store;
  const running = scenarios.running.get(table.id);
  // An empty placeholder only holds what outlasted a scenario that has just ended, which is the one that people mean.
  if (running?.provisional && running.follows && !journal.length.get(running.id))
    return scenarioById(table, running.follows);
  return running ?? scenarios.newest.get(table.id);
}

/** Returns a scenario's journal. The default is the running scenario, or else the one that was opened last. */
export function journalOf(table: Table, which?: string | number): Journal {
  const { journal } = table.store;
  const scenario = which === undefined ? latestScenario(table) : scenarioCalled(table, which);
  if (!scenario)
    throw new Refusal('Nothing has been played at this table yet.', {
      typed: 'The first /cast opens its journal.',
      tapped: 'The first cast opens its journal.',
      place: 'sheet',
    });
  return {
    scenario: summarizeScenario(scenario),
    earlier: earlierSecrets(table, scenario),
    length: journal.length.get(scenario.id) ?? 0,
  };
}

function entriesBetween(table: Table, scenario: number, first: number, last: number): (Entry | SecretEntry)[] {
  const rows = table.store.journal.between.all(scenarioById(table, scenario).id, first, last);
  return rows.map((row) => seeEntry(table, row, 'asker'));
}

/** Returns one batch of entries for an export, starting at the entry number `first`. */
export function exportBatch(table: Table, { scenario, length }: Journal, first: number): (Entry | SecretEntry)[] {
  const last = Math.min(length, first + BATCH_SIZE - 1);
  const entries: (Entry | SecretEntry)[] = [];
  const wholeTable = withBothRules(table);
  let size = 0;
  for (const row of table.store.journal.between.all(scenarioById(table, scenario.id).id, first, last)) {
    const entry = seeEntry(wholeTable, row, 'asker', 'all');
    entries.push(entry);
    size += 'changes' in entry ? entry.changes.total : 1;
    if (size >= BATCH_SIZE) break;
  }
  return entries;
}

/**
 * Returns the ids of a user's entries, newest first. Secret ones are left out, since listing them would show whose they
 * are.
 */
function idsInvolving(table: Table, scenario: number, user: string): number[] {
  const player = table.store.players.find.get(table.id, user)?.id ?? 0;
  const ids: number[] = [];
  for (const entry of table.store.journal.involving.iterate({ scenario, player })) {
    if (visibilityOf(table, 'asker', { entry }).name) ids.push(entry.id);
  }
  return ids;
}

/** Shifts a page button's offset by the number of entries that have been made since the button was drawn. */
function offsetNow({ offset, total: then }: HistoryQuery, total: number): number {
  return offset + Math.sign(offset) * Math.max(0, total - (then ?? total));
}

export function history(table: Table, query: HistoryQuery): History {
  const { scenario, length } = journalOf(table, query.scenario);
  const ids = query.user === undefined ? undefined : idsInvolving(table, scenario.id, query.user);
  const total = ids?.length ?? length;
  const read = (start: number, count: number): (Entry | SecretEntry)[] =>
    ids
      ? ids.slice(start, start + count).map((id) => seeEntry(table, entryById(table, id), 'asker'))
      : entriesBetween(table, scenario.id, total - start - count + 1, total - start).reverse();
  return { scenario, ...sliceFrom(total, offsetNow(query, total), read, query.limit) };
}
