// Gathers what the panel shows of the spellbook.

import { spellAsPlayed } from '../../engine/points/spell.js';
import type { IndexedSpell } from '../../store/spells/spells.js';
import { search } from '../../text/search.js';
import { withoutRetired } from '../characters/choose.js';
import { bookIndex, spellById, spellOf } from '../spells/book.js';
import { permit } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import type { SpellOnPanel } from './types.js';

/** Lists the spells whose names match `words`, or with no words the whole book. */
export function spellsOnPanel(table: Table, words: string = ''): IndexedSpell[] {
  permit(table, 'editSpell');
  return words ? search(bookIndex(table), words) : bookIndex(table);
}

/** Returns a spell's name as it is now, which is how the moves of the typed commands take it. */
export function nameOfSpell(table: Table, id: number): string {
  permit(table, 'editSpell');
  return spellById(table, id).name;
}

export function spellOnPanel(table: Table, id: number): SpellOnPanel {
  permit(table, 'editSpell');
  const { store, rules } = table;
  const stored = spellOf(spellById(table, id));
  const pupils = new Set(store.spells.pupilsOf.all({ table: table.id, spell: id }));
  const characters = withoutRetired(store.characters.index.all(table.id));
  return {
    id,
    rules,
    stored,
    played: spellAsPlayed(stored, rules),
    knownBy: characters.filter((character) => pupils.has(character.id)),
    // A GM casts any spell with an NPC, so NPCs need no lessons.
    teachable: characters.filter((character) => !character.npc && store.spells.isApproved.get(character.id, id) !== 1),
  };
}
