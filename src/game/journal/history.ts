import type { EntryRow } from '../../store/journal.js';
import type { Scenario } from '../../store/scenarios.js';
import { Refusal } from '../../text/refusal.js';
import { scenarioById, scenarioNamed, summarize } from '../table/scenarios.js';
import type { Table } from '../table/table.js';
import { maySee } from '../table/visibility.js';
import type { History, Journal } from '../types.js';
import { seeEntry } from './entries.js';

export interface HistoryQuery {
  /** A name, or a button's id. */
  readonly scenario?: string | number;
  readonly user?: string;
  readonly offset: number;
  readonly limit: number;
}

/** The running scenario by default, and when none is, the one opened last. */
function scenarioToRead(table: Table, which?: string | number): Scenario {
  if (typeof which === 'number') return scenarioById(table, which);
  if (which !== undefined) return scenarioNamed(table, which);
  const { store, channel } = table;
  const scenario = store.scenarios.running.get(channel) ?? store.scenarios.newest.get(channel);
  if (scenario) return scenario;
  throw new Refusal('Nothing has been played at this table yet. The first /cast opens its journal.');
}

function newestFirst(
  table: Table,
  scenario: number,
  { user, offset, limit }: HistoryQuery,
): { rows: EntryRow[]; total: number } {
  const { journal } = table.store;
  if (user === undefined) {
    const total = journal.lastNumber.get(scenario)?.number ?? 0;
    return { total, rows: journal.between.all(scenario, total - offset - limit + 1, total - offset).reverse() };
  }
  // A hidden entry listed under a player would say whose it is.
  const rows = journal.involving.all({ scenario, user }).filter((row) => maySee(table, row, 'asker'));
  return { total: rows.length, rows: rows.reverse().slice(offset, offset + limit) };
}

export function history(table: Table, query: HistoryQuery): History {
  const scenario = scenarioToRead(table, query.scenario);
  const { rows, total } = newestFirst(table, scenario.id, query);
  return {
    scenario: summarize(scenario),
    items: rows.map((row) => seeEntry(table, row, 'asker')),
    offset: query.offset,
    total,
  };
}

export function exportJournal(table: Table, name?: string): Journal {
  const scenario = scenarioToRead(table, name);
  const rows = table.store.journal.between.all(scenario.id, 1, Number.MAX_SAFE_INTEGER);
  return { scenario: summarize(scenario), entries: rows.map((row) => seeEntry(table, row, 'asker')) };
}
