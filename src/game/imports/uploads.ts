// Keeps track of an import from its command to its commit. While a preview waits, its file is kept too.

import type { Corrections } from '../../formats/imports/types.js';
import { idOf } from '../../store/connection.js';
import { UPLOADS_KEPT_MS } from '../../store/imports/uploads.js';
import { Refusal } from '../../text/refusal.js';
import { couldTakeSeat } from '../tables/gms.js';
import { permit } from '../tables/permissions.js';
import { ensurePlayer, mustExist, type Table } from '../tables/table.js';
import type { Correction, ImportOptions, PendingImport, Preview } from './types.js';

export function permitImport(table: Table, kind: ImportOptions['kind']): void {
  if (kind !== 'campaign') permit(table, kind === 'spells' ? 'importSpells' : 'keepBackfires');
  // Importing a campaign takes an open seat, as starting a scenario does.
  else if (!couldTakeSeat(table)) permit(table, 'importCampaign');
}

/** Returns the import's id. /forget ends its sender's imports, so that none writes their name back afterwards. */
export function beginImport(table: Table, order: ImportOptions): number {
  permitImport(table, order.kind);
  const pending: PendingImport = { order };
  return idOf(table.store.uploads.add.run(ensurePlayer(table), Date.now(), JSON.stringify(pending)));
}

/** Returns an import of the asker's at this table, and refuses if it has ended or they may no longer make it. */
export function pendingImport(table: Table, upload: number): PendingImport {
  const json = table.store.uploads.state.get(table.id, table.seat.user, upload, Date.now() - UPLOADS_KEPT_MS);
  if (json === undefined) {
    throw new Refusal(
      'That file is not waiting for you: it has been imported or erased, or is over a day old. Attach it again.',
    );
  }
  const pending: PendingImport = JSON.parse(json);
  permitImport(table, pending.order.kind);
  return pending;
}

function save({ store }: Table, upload: number, pending: PendingImport): void {
  store.uploads.setState.run(JSON.stringify(pending), upload);
}

/** Saves a file's latest preview. `bytes` is given with the first one, to keep the file while it waits. */
export function keepPreview(table: Table, upload: number, preview: Preview, bytes?: Uint8Array): void {
  save(table, upload, { ...pendingImport(table, upload), preview });
  if (bytes) table.store.uploads.addFile.run(upload, bytes);
}

export function waitingPreview(table: Table, upload: number): Preview {
  return mustExist(pendingImport(table, upload).preview);
}

/** A column has one meaning and a meaning one column. Rolls and weights also rule each other out. */
function withColumn({ layout }: Preview, earlier: Corrections, column: number, meaning?: string): Corrections {
  if (!layout.columns.some(({ index }) => index === column) || (meaning && !layout.meanings.includes(meaning))) {
    throw new Refusal('That file has no such column. Choose one from the menu.');
  }
  const shown = layout.columns.flatMap((each): [string, number][] =>
    each.meaning ? [[each.meaning, each.index]] : [],
  );
  const rival = meaning === 'roll' ? 'weight' : meaning === 'weight' ? 'roll' : undefined;
  const others = (earlier.columns ? Object.entries(earlier.columns) : shown).filter(
    ([name, index]) => index !== column && name !== rival,
  );
  return { ...earlier, columns: Object.fromEntries(meaning ? [...others, [meaning, column]] : others) };
}

export function correctImport(table: Table, upload: number, correction: Correction): void {
  const pending = pendingImport(table, upload);
  const earlier = pending.order.corrections ?? {};
  function corrected(): Corrections {
    if ('column' in correction)
      return withColumn(mustExist(pending.preview), earlier, correction.column, correction.meaning);
    // What was chosen for one table says nothing about another.
    return correction.table === undefined ? { ...earlier, ...correction } : correction;
  }
  save(table, upload, { ...pending, order: { ...pending.order, corrections: corrected() } });
}

export function keptFile(table: Table, upload: number): Uint8Array {
  pendingImport(table, upload);
  return mustExist(table.store.uploads.file.get(upload));
}

export function endImport({ store }: Table, upload: number): void {
  store.uploads.remove.run(upload);
}
