// Finds spells in a table's book. A spell that is hidden from the asker is treated as if it were not there.

import { needsNoApproval, SAMPLE_SPELLS, type Spell, spellAsPlayed, spellFigures } from '../../engine/points/spell.js';
import type { BookSpell, IndexedSpell } from '../../store/spells/spells.js';
import { fold } from '../../text/names.js';
import { quote, Refusal, see } from '../../text/refusal.js';
import { didYouMean, search } from '../../text/search.js';
import { findCharacter } from '../characters/choose.js';
import { may } from '../tables/permissions.js';
import { withBothRules } from '../tables/rules.js';
import { NO_TABLE_YET, type Table } from '../tables/table.js';
import { audienceOf, resultOf, visibilityOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import type { ListedSpell } from './types.js';

// Reading never writes, so a table that nobody has played at yet shows the samples that it will start with.
const UNOPENED_BOOK: readonly BookSpell[] = SAMPLE_SPELLS.map((spell) => ({
  ...spell,
  id: 0,
  hidden: 0,
  descriptionText: 0,
}));
// Matches the details that autocomplete adds after a name, as in "Fire Dart · 44 points". They always hold a digit.
const LABEL_DETAIL = /\s*·[^·]*\d[^·]*$/;
const LABEL_ODDS = /\s*·[^·]*% to cast\s*·[^·]*% backfire$/;

export function mayKnowSpell(table: Table, spell: Pick<BookSpell, 'id' | 'hidden'>): boolean {
  return visibilityOf(table, 'asker', { spell }).name;
}

export function isHiddenHere(table: Table, spell: Pick<BookSpell, 'id' | 'hidden'>): boolean {
  return !visibilityOf(table, audienceOf(table), { spell }).name;
}

export function spellOf({
  name,
  key,
  description,
  level,
  design,
  damage,
  lasts,
  hidden,
}: Omit<BookSpell, 'descriptionText'>): Spell {
  return { name, key, description, level, design, damage, lasts, hidden: hidden === 1 };
}

/** Returns every spell in the book that the asker may know of. */
export function storedBook(table: Table): BookSpell[] {
  const book = table.id === NO_TABLE_YET ? UNOPENED_BOOK : table.store.spells.at.all(table.id);
  return book.filter((spell) => mayKnowSpell(table, spell));
}

/** Returns the book for an export. Only a GM's copy says which spells are hidden. */
export function wholeBook(table: Table): Spell[] {
  const visible = storedBook(table).map(spellOf);
  return may(table, 'hideSpell') ? visible : visible.map((spell) => ({ ...spell, hidden: undefined }));
}

/** Lists the spells that the asker may know of, with only the figures that the table plays by. */
export function bookIndex(table: Table): IndexedSpell[] {
  const book = table.id === NO_TABLE_YET ? UNOPENED_BOOK : table.store.spells.index.all(table.id);
  return book.filter((spell) => mayKnowSpell(table, spell)).map((spell) => spellAsPlayed(spell, table.rules));
}

export function spellNamed(table: Table, name: string): BookSpell | undefined {
  const key = fold(name);
  const spell =
    table.id === NO_TABLE_YET
      ? UNOPENED_BOOK.find((sample) => sample.key === key)
      : table.store.spells.named.get(table.id, key);
  return spell && mayKnowSpell(table, spell) ? spell : undefined;
}

/** Finds a spell by its name, or by an autocomplete label, even one whose figures are out of date. */
export function findSpell(table: Table, typed: string): BookSpell | undefined {
  const spell = spellNamed(table, typed);
  return spell ?? (LABEL_DETAIL.test(typed) ? findSpell(table, typed.replace(LABEL_DETAIL, '')) : undefined);
}

export function spellById(table: Table, id: number): BookSpell {
  const spell = table.store.spells.byId.get(table.id, id);
  if (spell && mayKnowSpell(table, spell)) return spell;
  throw new Refusal('That spell has left the spellbook.', see('spells', '/spell list shows what is there.'));
}

function notInBook(table: Table, typed: string, fix?: string, likely?: BookSpell): Refusal {
  const key = fold(typed);
  if (table.store.proposals.at.all(table.id).some((proposal) => proposal.key === key && proposal.spell === null)) {
    return new Refusal(`${quote(typed)} is not in the spellbook yet.`, {
      typed: 'A GM can approve it from /spell list.',
      tapped: 'A GM can approve it.',
      place: 'spells',
    });
  }
  const hint = likely ? didYouMean([likely], likely.name) : didYouMean(bookIndex(table), typed);
  return new Refusal(
    `${quote(typed)} is not in this table’s spellbook.${hint}`,
    fix === undefined ? see('spells', '/spell list shows the book.') : { typed: fix, tapped: fix },
  );
}

export function requireSpell(table: Table, typed: string, fix?: string): BookSpell {
  const spell = findSpell(table, typed);
  if (spell) return spell;
  throw notInBook(table, typed, fix);
}

/**
 * Finds a spell by its exact name or its exact autocomplete label, and otherwise refuses. It is for commands that
 * remove or change things.
 */
export function requireExactSpell(table: Table, typed: string): BookSpell {
  const spell = findSpell(table, typed);
  const isLabel =
    spell &&
    fold(typed.replace(LABEL_ODDS, '')) === fold(`${spell.name} · ${spellFigures(spellAsPlayed(spell, table.rules))}`);
  if (spell && (isLabel || spell.key === fold(typed))) return spell;
  throw notInBook(table, typed, 'Nothing was changed: give its exact name.', spell);
}

/** Returns a spell as the table plays it. */
export function showSpell(table: Table, typed: string): Result<Spell> {
  const spell = requireSpell(table, typed);
  return resultOf(!isHiddenHere(table, spell), () => spellAsPlayed(spellOf(spell), table.rules));
}

/** Returns a spell with its price, which /spellcost shows at any table. */
export function spellToPrice(table: Table, typed: string): Result<Spell> {
  return showSpell(withBothRules(table), typed);
}

/**
 * Returns the spell and level that a cast means under the table's rules. A name that is not in the book is allowed if
 * a level comes with it.
 */
export function spellAndLevel(
  table: Table,
  given: { spell?: string; level?: number },
): { spell?: BookSpell; level?: number } {
  const { rules } = table;
  const level = rules.dice ? given.level : undefined;
  if (given.spell === undefined) return { level };
  const fix = rules.dice && !rules.learning ? 'To cast a spell that is not in the book, add its level.' : undefined;
  const found = level === undefined ? requireSpell(table, given.spell, fix) : findSpell(table, given.spell);
  const spell = found && spellAsPlayed(found, rules);
  if (level !== undefined && spell?.level && spell.level !== level) {
    throw new Refusal(`The spellbook has ${quote(spell.name)} at level ${spell.level}, not ${level}. Leave level out.`);
  }
  return { spell, level: level ?? spell?.level ?? undefined };
}

/**
 * Returns a test for whether a character has learned a spell. One that its player only listed stops counting once it
 * needs a GM's approval.
 */
export function ownSpellsOf({ store, rules }: Table, character?: { id: number }): (spell: IndexedSpell) => boolean {
  const learned = new Map(character && store.spells.learnedBy.all(character.id));
  return (spell) => learned.get(spell.id) === 1 || (learned.has(spell.id) && needsNoApproval(spell, rules));
}

/** Returns the spells that match `typed`, marked with whether the asker's character has learned them. */
export function searchBook(table: Table, typed: string, most?: number): ListedSpell[] {
  const isOwn = ownSpellsOf(table, findCharacter(table, {}, 'seeCharacter'));
  return search(bookIndex(table), typed, { most }).map((spell) => {
    const { name, level, design, hidden } = spell;
    return { name, level, design, hidden: hidden === 1, learned: isOwn(spell) };
  });
}
