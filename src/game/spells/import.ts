// Brings a list of spells into the book.

import { type Spell, sameSpell } from '../../engine/points/spell.js';
import { flag, idOf } from '../../store/connection.js';
import { quote, Refusal } from '../../text/refusal.js';
import type { Table } from '../tables/table.js';
import { spellOf } from './book.js';
import { overwriteSpell, requireSpaceInBook } from './editing.js';
import type { SpellImportOptions, SpellsImported } from './types.js';

/** True if the book has another spell of this name. */
export function differsFromBook({ store, id }: Table, spell: Spell): boolean {
  const existing = store.spells.named.get(id, spell.key);
  return existing !== undefined && !sameSpell(spellOf(existing), spell);
}

/** A spell that replaces its namesake keeps that one's id, so that whoever had learned it still knows it. */
export function addSpells(table: Table, spells: readonly Spell[], options: SpellImportOptions): SpellsImported {
  const { store, id } = table;
  const tally = { added: 0, replaced: 0, skipped: 0 };
  const ids = spells.map((listed) => {
    const spell = { ...listed, hidden: listed.hidden ?? options.hidden };
    const existing = store.spells.named.get(id, spell.key);
    if (!existing) {
      tally.added++;
      return idOf(store.spells.add.run(id, flag(spell.hidden), store.texts.keep(id, spell.description), spell));
    }
    if (sameSpell(spellOf(existing), spell)) {
      tally.skipped++;
    } else if (options.replace) {
      tally.replaced++;
      overwriteSpell(table, existing, spell);
    } else {
      throw new Refusal(`Nothing was imported: the book has just gained another ${quote(spell.name)}. Try again.`);
    }
    return existing.id;
  });
  requireSpaceInBook(table, 0);
  return { ...tally, ids };
}
