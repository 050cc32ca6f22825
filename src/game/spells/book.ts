import { SAMPLE_SPELLS, type Spell, sameSpell } from '../../engine/points/spell.js';
import { Faults, ListFaults } from '../../formats/spell-list/faults.js';
import type { SpellList } from '../../formats/spell-list/read.js';
import type { Character } from '../../store/characters.js';
import type { BookSpell, IndexedSpell } from '../../store/spells.js';
import { idOf } from '../../store/store.js';
import { LIMITS } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { didYouMean, search } from '../../text/search.js';
import { figure } from '../../text/words.js';
import { charactersOf, pickFrom } from '../characters/choose.js';
import { requireGm } from '../table/gms.js';
import { isOpen, type Table } from '../table/table.js';
import type { Imported, ListedSpell, SpellNews } from '../types.js';

// Reading never writes, so a table that nobody has played at yet shows the samples that it will start with.
const UNOPENED_BOOK: readonly BookSpell[] = SAMPLE_SPELLS.map((spell) => ({ ...spell, id: 0 }));
// What autocomplete puts after a name always holds a figure: "Fire Dart · 44 points".
const LABEL_DETAIL = /\s*·[^·]*\d[^·]*$/;

export function wholeBook({ store, channel }: Table): readonly BookSpell[] {
  return isOpen(store, channel) ? store.spells.at.all(channel) : UNOPENED_BOOK;
}

function bookIndex({ store, channel }: Table): readonly IndexedSpell[] {
  return isOpen(store, channel) ? store.spells.index.all(channel) : UNOPENED_BOOK;
}

/** The spell of that name, or of that autocomplete label. */
export function findSpell(table: Table, typed: string): BookSpell | undefined {
  const { store, channel } = table;
  const key = fold(typed);
  const spell = isOpen(store, channel)
    ? store.spells.named.get(channel, key)
    : UNOPENED_BOOK.find((sample) => sample.key === key);
  return spell ?? (LABEL_DETAIL.test(typed) ? findSpell(table, typed.replace(LABEL_DETAIL, '')) : undefined);
}

export function requireSpell(table: Table, typed: string, fix: string = '/spell list shows the book.'): BookSpell {
  const spell = findSpell(table, typed);
  if (spell) return spell;
  if (table.store.proposals.at.all(table.channel).some(({ key }) => key === fold(typed))) {
    throw new Refusal(`${quote(typed)} is not in the spellbook yet. A GM can approve it from /spell list.`);
  }
  throw new Refusal(`${quote(typed)} is not in this table’s spellbook.${didYouMean(bookIndex(table), typed)} ${fix}`);
}

/** What a cast or its odds are about. A name that is not in the book is a label, so long as a level comes with it. */
export function spellAndLevel(
  table: Table,
  given: { spell?: string; level?: number },
): { spell?: BookSpell; level?: number } {
  if (given.spell === undefined) return { level: given.level };
  if (given.level === undefined) {
    const spell = requireSpell(table, given.spell, 'To cast a spell that is not in the book, add its level.');
    return { spell, level: spell.level ?? undefined };
  }
  const spell = findSpell(table, given.spell);
  if (spell?.level && spell.level !== given.level) {
    throw new Refusal(
      `The spellbook has ${quote(spell.name)} at level ${spell.level}, not ${given.level}. Leave level out.`,
    );
  }
  return { spell, level: given.level };
}

export function hasLearned({ store }: Table, character: Character, spell: IndexedSpell): boolean {
  return store.spells.learned.get(character.id, spell.id) !== undefined;
}

/** The spells that match, marked with whether the asker's character has learned them. */
export function searchBook(table: Table, typed: string, name?: string): ListedSpell[] {
  const character = pickFrom(charactersOf(table), name);
  const learned = new Set(character && table.store.spells.learnedBy.all(character.id).map(({ spell }) => spell));
  return search(bookIndex(table), typed).map(({ id, name, level, design }) => ({
    name,
    level,
    design,
    learned: learned.has(id),
  }));
}

export function requireRoom({ store, channel }: Table, adding: number): void {
  const spells = (store.spells.count.get(channel)?.spells ?? 0) + adding;
  if (spells <= LIMITS.spells) return;
  throw new Refusal(
    `A spellbook holds ${figure(LIMITS.spells)} spells, and this would make ${figure(spells)}. ` +
      'A GM can make room with /spell remove.',
  );
}

export function inscribe(table: Table, spell: Spell): number {
  requireRoom(table, 1);
  return idOf(table.store.spells.add.run(table.channel, spell));
}

export function removeSpell(table: Table, typed: string): SpellNews {
  requireGm(table, 'remove a spell');
  const spell = requireSpell(table, typed);
  table.store.spells.remove.run(spell.id);
  return { kind: 'removed', spell };
}

export function requireImporter(table: Table): void {
  requireGm(table, 'import spells');
}

export function importSpells(table: Table, list: SpellList, replace: boolean): Imported {
  requireImporter(table);
  const { store, channel } = table;
  const tally = { added: 0, replaced: 0, skipped: list.repeats };
  const faults = new Faults();
  for (const { row, spell } of list.spells) {
    const known = store.spells.named.get(channel, spell.key);
    if (!known) {
      store.spells.add.run(channel, spell);
      tally.added++;
    } else if (sameSpell(known, spell)) {
      tally.skipped++;
    } else if (replace) {
      store.spells.replace.run(known.id, spell);
      tally.replaced++;
    } else {
      faults.add(row, 'name', `${quote(spell.name)} differs from the book’s. Rename it, or add replace:true.`);
    }
  }
  if (faults.total > 0) throw new ListFaults(faults.report(), list.notes);
  requireRoom(table, 0);
  return { ...tally, notes: list.notes };
}
