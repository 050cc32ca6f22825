// A file that could not go in as it was waits here, so that nobody uploads it twice.

import { concatBytes } from '@noble/hashes/utils.js';
import { idOf } from '../../store/connection.js';
import { UPLOADS_KEPT_MS } from '../../store/uploads.js';
import { Refusal } from '../../text/refusal.js';
import { series } from '../../text/words.js';
import { enrol, type Table } from '../table/table.js';
import { permitImport } from './imports.js';
import type { ImportOrder, Waiting } from './types.js';

/** Its bytes follow, by `keepUploadPart`. */
export function keepUpload(table: Table, waiting: Waiting): number {
  return idOf(table.store.uploads.add.run(enrol(table), Date.now(), JSON.stringify(waiting)));
}

export function waitingUpload(table: Table, upload: number): Waiting {
  const json = table.store.uploads.find.get(table.id, table.seat.user, upload, Date.now() - UPLOADS_KEPT_MS);
  if (json === undefined) {
    throw new Refusal('That file is not waiting for you: it has been imported, or is over a day old. Attach it again.');
  }
  const waiting: Waiting = JSON.parse(json);
  permitImport(table, waiting.order.kind);
  return waiting;
}

/** A column has one meaning, so it leaves any that it was given before. */
export function answerColumn(table: Table, upload: number, question: number, column: number | null): Waiting {
  const { order, questions } = waitingUpload(table, upload);
  const meaning = questions?.open[question]?.meaning;
  if (!meaning || (column !== null && !questions.columns.some(({ index }) => index === column))) {
    throw new Refusal('That file has no such column. Choose one from the menu.');
  }
  const others = Object.entries(order.columns ?? {}).filter(([, index]) => index === null || index !== column);
  const waiting = { order: { ...order, columns: { ...Object.fromEntries(others), [meaning]: column } }, questions };
  table.store.uploads.update.run(JSON.stringify(waiting), upload);
  return waiting;
}

/** Refuses while a question that it needs is open. */
export function answeredOrder(table: Table, upload: number): ImportOrder {
  const { order, questions } = waitingUpload(table, upload);
  const open = questions?.open.filter(
    ({ meaning, isNeeded }) => isNeeded && typeof order.columns?.[meaning] !== 'number',
  );
  if (!open?.length) return order;
  const meanings = series(
    open.map(({ meaning }) => meaning),
    'and',
  );
  throw new Refusal(`Nothing was imported yet. Choose a column for ${meanings} from the menus, then press Import.`);
}

export function keepUploadPart(table: Table, upload: number, bytes: Uint8Array): void {
  waitingUpload(table, upload);
  table.store.uploads.addPart.run(upload, bytes);
}

export function uploadBytes(table: Table, upload: number): Uint8Array {
  waitingUpload(table, upload);
  return concatBytes(...table.store.uploads.parts.all(upload));
}

export function discardUpload({ store }: Table, upload: number): void {
  store.uploads.discard.run(upload);
}
