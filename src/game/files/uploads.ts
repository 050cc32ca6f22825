// A file that could not go in as it was waits here, so that nobody uploads it twice.

import { idOf } from '../../store/connection.js';
import { UPLOADS_KEPT_MS } from '../../store/uploads.js';
import { Refusal } from '../../text/refusal.js';
import { permit } from '../table/permissions.js';
import { enrol, type Table } from '../table/table.js';
import type { ImportOrder, Waiting } from './types.js';

export function permitImport(table: Table, _: ImportOrder['kind']): void {
  permit(table, 'importSpells');
}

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

export function keepUploadPart(table: Table, upload: number, bytes: Uint8Array): void {
  waitingUpload(table, upload);
  table.store.uploads.addPart.run(upload, bytes);
}

export function uploadBytes(table: Table, upload: number): Uint8Array {
  waitingUpload(table, upload);
  return Buffer.concat(table.store.uploads.parts.all(upload));
}

export function discardUpload({ store }: Table, upload: number): void {
  store.uploads.discard.run(upload);
}
