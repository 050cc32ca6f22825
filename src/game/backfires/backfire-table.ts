// Stores a GM's table of backfires, and draws from it.

import { drawBackfire } from '../../engine/dice/roll.js';
import type { Backfire } from '../../formats/backfires/rows.js';
import type { DrawnBackfire } from '../../formats/journal/format.js';
import { idOf } from '../../store/connection.js';
import type { Scenario } from '../../store/tables/scenarios.js';
import { Refusal, see } from '../../text/refusal.js';
import { permit } from '../tables/permissions.js';
import { mustExist, type Table } from '../tables/table.js';
import type { BackfireTableSummary } from './types.js';

function deleteList({ store }: Table, list: number): void {
  store.backfires.removeRows.run(list);
  store.backfires.removeList.run(list);
}

/** Puts `rows` in the place of any backfire table that there was. */
export function replaceBackfires(table: Table, rows: readonly Backfire[]): BackfireTableSummary {
  const { backfires } = table.store;
  const old = backfireTableId(table);
  if (old !== undefined) deleteList(table, old);
  const list = idOf(backfires.addList.run(table.id));
  let drawsBefore = 0;
  for (const [index, { text, chances }] of rows.entries()) {
    backfires.add.run(list, index + 1, drawsBefore + 1, drawsBefore + chances, text);
    drawsBefore += chances;
  }
  const [first, last] = [mustExist(rows[0]).text, mustExist(rows.at(-1)).text];
  return { rows: rows.length, first, last, replaces: old !== undefined };
}

/** Removes the backfire table, provided that it is still `list`, the one that the asker was shown. */
export function removeBackfires(table: Table, list: number): void {
  if (backfireTableId(table) !== list) {
    throw new Refusal(
      'That backfire table has been replaced or removed already.',
      see('panelBackfires', '/table backfires shows what there is now.'),
    );
  }
  deleteList(table, list);
}

export function backfireTableId(table: Table): number | undefined {
  permit(table, 'keepBackfires');
  return table.store.backfires.listAt.get(table.id);
}

export function readBackfireTable(table: Table): { list?: number; rows: Backfire[] } {
  const list = backfireTableId(table);
  const rows = table.store.backfires.all.all(list ?? 0);
  return { list, rows: rows.map(({ text, first, last }) => ({ chances: last - first + 1, text })) };
}

/** Draws the row for the current request's backfire. It returns undefined if the GM has no backfire table. */
export function drawFromBackfireTable({ store, id, seat }: Table, { secret }: Scenario): DrawnBackfire | undefined {
  const list = store.backfires.listAt.get(id);
  if (list === undefined) return undefined;
  const { number: rows, last: of } = mustExist(store.backfires.last.get(list));
  const {
    number: row,
    text,
    first: from,
    last: to,
  } = mustExist(store.backfires.drawnBy.get(list, drawBackfire(secret, seat.request, of)));
  return { row, text, rows, from, to, of };
}
