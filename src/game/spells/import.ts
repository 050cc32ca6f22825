// A spell list goes into the book in one move. A long one's descriptions are stored beforehand, where nothing shows
// them, since writing megabytes at once would hold up every table.

import { sameSpell } from '../../engine/points/spell.js';
import { Faults } from '../../formats/grid/faults.js';
import type { SpellList } from '../../formats/spell-list/read.js';
import { flag } from '../../store/connection.js';
import { quote } from '../../text/refusal.js';
import type { ImportOrder } from '../files/types.js';
import { permit } from '../table/permissions.js';
import type { Table } from '../table/table.js';
import { spellOf } from './book.js';
import { overwrite, requireRoomInBook } from './editing.js';
import type { Imported, KeptDescription } from './types.js';

export function keepDescriptions(table: Table, descriptions: readonly string[]): KeptDescription[] {
  permit(table, 'importSpells');
  return descriptions.map((text) => ({ table: table.id, text, id: table.store.texts.keep(table.id, text) }));
}

export function importSpells(
  table: Table,
  list: SpellList,
  kept: readonly KeptDescription[],
  options: ImportOrder,
): Imported {
  permit(table, 'importSpells');
  const { store, id } = table;
  // The channel may have joined another table meanwhile.
  const keptIds = new Map(kept.filter((each) => each.table === id).map((each) => [each.text, each.id]));
  const tally = { added: 0, replaced: 0, skipped: list.repeats };
  const faults = new Faults();
  for (const { row, spell: listed } of list.spells) {
    const spell = { ...listed, hidden: listed.hidden ?? options.hidden };
    const { description } = spell;
    const text = keptIds.get(description) ?? store.texts.keep(id, description);
    const existing = store.spells.indexedByName.get(id, spell.key);
    if (!existing) {
      store.spells.add.run(id, flag(spell.hidden), text, spell);
      tally.added++;
    } else if (existing.descriptionText === text && sameSpell(spellOf({ ...existing, description }), spell)) {
      tally.skipped++;
    } else if (options.replace) {
      overwrite(table, existing, spell, text);
      tally.replaced++;
    } else {
      faults.add(row, 'name', `${quote(spell.name)} differs from the book’s. Rename it, or add replace:true.`);
    }
  }
  const notes = faults.settle(list.notes, tally.added + tally.replaced, options.skipsFaults);
  requireRoomInBook(table, 0);
  return { ...tally, notes };
}
