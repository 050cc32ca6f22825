// A GM's own table of backfires, and drawing from it.

import { drawBackfire } from '../../engine/dice/roll.js';
import type { Backfire } from '../../formats/backfires/rolls.js';
import type { Mishap } from '../../formats/journal/format.js';
import { idOf } from '../../store/connection.js';
import { STAGED_FOR_MS } from '../../store/leftovers.js';
import type { Scenario } from '../../store/scenarios.js';
import { Refusal } from '../../text/refusal.js';
import { cutShort } from '../files/imports.js';
import { permit } from '../table/permissions.js';
import { mustExist, type Table } from '../table/table.js';
import type { BackfiresInUse } from './types.js';

/** It is nobody's until `useBackfires`. */
export function stageBackfires({ store }: Table): number {
  return idOf(store.backfires.stage.run(Date.now()));
}

export function addBackfires({ store }: Table, list: number, rows: readonly Backfire[]): void {
  let { number = 0, last = 0 } = store.backfires.last.get(list) ?? {};
  for (const { text, chances } of rows) {
    store.backfires.add.run(list, { number: ++number, first: last + 1, last: last + chances, text });
    last += chances;
  }
}

export function abandonBackfires({ store }: Table, list: number): void {
  store.backfires.abandon.run(list);
}

/** Puts a staged table in the place of any that there was. */
export function useBackfires(table: Table, list: number): BackfiresInUse {
  permit(table, 'keepBackfires');
  const { backfires } = table.store;
  const replaces = backfires.remove.run(table.id).changes > 0;
  if (backfires.use.run(table.id, list, Date.now() - STAGED_FOR_MS).changes === 0) throw cutShort();
  const [first, last] = [mustExist(backfires.drawnBy.get(list, 1)), mustExist(backfires.last.get(list))];
  return { rows: last.number, first: first.text, last: last.text, replaces };
}

/** `list` is the one that the asker was shown. */
export function removeBackfires(table: Table, list: number): void {
  if (backfireListOf(table) !== list) {
    throw new Refusal(
      'That backfire table has been replaced or removed already. /table backfires shows what there is now.',
    );
  }
  table.store.backfires.remove.run(table.id);
}

export function backfireListOf(table: Table): number | undefined {
  permit(table, 'keepBackfires');
  return table.store.backfires.listAt.get(table.id);
}

export function wholeBackfires(table: Table): { list?: number; rows: Backfire[] } {
  const list = backfireListOf(table);
  const rows = table.store.backfires.all.all(list ?? 0);
  return { list, rows: rows.map(({ text, first, last }) => ({ chances: last - first + 1, text })) };
}

/** Nothing, at a table that has no backfire table. */
export function drawMishap({ store, id, seat }: Table, { secret }: Scenario): Mishap | undefined {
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
