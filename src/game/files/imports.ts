// Whether a file may come in.

import { SAMPLE_SPELLS } from '../../engine/points/spell.js';
import { Refusal, unlessRefused } from '../../text/refusal.js';
import { couldTakeSeat } from '../table/gms.js';
import { permit } from '../table/permissions.js';
import type { Table } from '../table/table.js';
import type { ImportOrder } from './types.js';

export function permitImport(table: Table, kind: ImportOrder['kind']): void {
  if (kind !== 'campaign') {
    permit(table, kind === 'spells' ? 'importSpells' : 'keepBackfires');
    return;
  }
  // Like starting a scenario, it takes an open seat.
  if (!couldTakeSeat(table)) permit(table, 'importCampaign');
  if (table.store.journal.anyCastAt.get(table.id)) {
    throw new Refusal(
      'Spells have been cast at this table, and a campaign comes only to one where none has. Import it in a new channel.',
    );
  }
}

/** For what was staged, and is no longer whole. */
export function cutShort(): Refusal {
  return new Refusal('That was cut short, so nothing was imported. Attach the file again.');
}

/** Whether the table has nothing of its own yet, and the asker could bring a campaign to it. */
export function isBare(table: Table): boolean {
  const { store, id } = table;
  const hasOwn =
    (store.characters.count.get(id) ?? 0) > 0 || (store.spells.count.get(id)?.spells ?? 0) > SAMPLE_SPELLS.length;
  return (
    !hasOwn &&
    unlessRefused(
      () => permitImport(table, 'campaign'),
      () => false,
    ) !== false
  );
}
