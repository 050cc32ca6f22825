import { openTable, tableAt } from '../tables/table.js';
import type { Transactions } from '../transactions.js';
import { importBackfires, importCampaign, importSpells } from './imports.js';
import {
  beginImport,
  correctImport,
  endImport,
  keepPreview,
  keptFile,
  pendingImport,
  permitImport,
  waitingPreview,
} from './uploads.js';

export function importMoves({ reads, writes, idempotentWrite }: Transactions) {
  return {
    permitImport: reads(permitImport),
    beginImport: idempotentWrite(beginImport, openTable),
    pendingImport: reads(pendingImport),
    keepPreview: idempotentWrite(keepPreview),
    waitingPreview: reads(waitingPreview),
    correctImport: idempotentWrite(correctImport),
    keptFile: reads(keptFile),
    endImport: idempotentWrite(endImport),
    importSpells: writes(importSpells, tableAt),
    importBackfires: writes(importBackfires, tableAt),
    importCampaign: writes(importCampaign, tableAt),
  };
}
