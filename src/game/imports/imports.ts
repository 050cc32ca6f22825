// The moves that write a file to its table. Each writes the whole file, and ends its import, in one transaction.

import type { Spell } from '../../engine/points/spell.js';
import type { Backfire } from '../../formats/backfires/rows.js';
import type { Campaign } from '../../formats/campaigns/format.js';
import { replaceBackfires } from '../backfires/backfire-table.js';
import type { BackfireTableSummary } from '../backfires/types.js';
import { addCampaign } from '../campaigns/import.js';
import type { CampaignImportSummary } from '../campaigns/types.js';
import { addSpells } from '../spells/import.js';
import type { SpellsImported } from '../spells/types.js';
import type { Table } from '../tables/table.js';
import type { ImportOptions } from './types.js';
import { endImport, pendingImport } from './uploads.js';

function takeOrder(table: Table, upload: number): ImportOptions {
  const { order } = pendingImport(table, upload);
  endImport(table, upload);
  return order;
}

export function importSpells(table: Table, upload: number, spells: readonly Spell[]): SpellsImported {
  return addSpells(table, spells, takeOrder(table, upload));
}

export function importBackfires(table: Table, upload: number, rows: readonly Backfire[]): BackfireTableSummary {
  takeOrder(table, upload);
  return replaceBackfires(table, rows);
}

export function importCampaign(table: Table, upload: number, campaign: Campaign): CampaignImportSummary {
  takeOrder(table, upload);
  return addCampaign(table, campaign);
}
