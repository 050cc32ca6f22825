// What a character could cast now, for its sheet and for autocomplete.

import type { Character } from '../../store/characters.js';
import { flag } from '../../store/connection.js';
import type { RecentCast } from '../../store/journal.js';
import type { IndexedSpell } from '../../store/spells.js';
import { SUGGESTED } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { unlessRefused } from '../../text/refusal.js';
import { search } from '../../text/search.js';
import { findCharacter } from '../characters/choose.js';
import { bookIndex, findSpell, ownSpellsOf } from '../spells/book.js';
import { knowsBook, paysFor } from '../spells/learning.js';
import type { Table } from '../table/table.js';
import { audienceOf, sightOf } from '../table/visibility.js';
import { type Asking, poolWithTypedStats } from './odds.js';
import type { Castable, CastOrder, Offers } from './types.js';

const CHANGES_RECALLED = 40;

/** The character's latest casts, newest first: those that the asker knows all about, and a repeat here would not give away. */
export function recentCasts(table: Table, character: Character | undefined, inSecret: boolean = false): RecentCast[] {
  const rows = character ? table.store.journal.recentCasts.all(character.id, CHANGES_RECALLED) : [];
  return rows.filter(
    (entry) =>
      sightOf(table, 'asker', { entry }).figures &&
      sightOf(table, audienceOf(table), { entry: inSecret ? { ...entry, secret: 0 } : entry }).name,
  );
}

/** Recent spells first, then those it has learned, then those that need no learning. */
export function castables(
  table: Table,
  character: Character | undefined,
  casts: readonly RecentCast[],
  typed: string,
  most?: number,
): Castable[] {
  const book = bookIndex(table);
  const recent = new Map<string, { spell: IndexedSpell; isLabel: boolean; lastLevel?: number }>();
  for (const { id, spell: name, spellId, level, isLabel } of casts) {
    if (name === null) continue;
    const key = fold(name);
    const inBook = book.find((each) => (spellId === null ? each.key === key : each.id === spellId));
    const spell = inBook ?? { id, name, key, level: null, design: null, hidden: flag(false) };
    if ((inBook || isLabel) && !recent.has(spell.key))
      recent.set(spell.key, { spell, isLabel: !inBook, lastLevel: level ?? undefined });
  }

  const isOwn = ownSpellsOf(table, character);
  const pupil = character && !knowsBook(table, character) ? character : undefined;
  const all = [...Array.from(recent.values(), ({ spell }) => spell), ...book.filter(({ key }) => !recent.has(key))];
  const preference = (spell: IndexedSpell): number =>
    recent.has(spell.key) ? 0 : isOwn(spell) ? 1 : spell.design === null ? 2 : 3;
  return search(all, typed, { preference, most }).map((spell) => {
    const { id, name, key, level, design } = spell;
    const { isLabel = false, lastLevel } = recent.get(key) ?? {};
    return {
      id,
      name,
      key,
      level,
      design,
      isLabel,
      lastLevel,
      isOwn: !isLabel && isOwn(spell),
      needsLesson: pupil !== undefined && paysFor(pupil, spell) && !isOwn(spell),
    };
  });
}

export function recentLevels(casts: readonly RecentCast[], spell?: string): number[] {
  const isSame = (name: string | null): number => Number(spell !== undefined && fold(name ?? '') === fold(spell));
  const sameSpellFirst = casts.toSorted((a, b) => isSame(b.spell) - isSame(a.spell));
  return [...new Set(sameSpellFirst.flatMap(({ level }) => level ?? []))];
}

/** For autocomplete, where whatever is half typed counts as not given. `typed` is the spell's name so far, if that is being typed. */
export function offers(table: Table, order: CastOrder, asking: Asking, typed?: string): Offers {
  const character = unlessRefused(() => findCharacter(table, order, 'seeCharacter'));
  const casts = recentCasts(table, character, order.secret);
  return {
    pool: poolWithTypedStats(table, character, order, asking),
    spells: typed === undefined ? [] : castables(table, character, casts, typed, SUGGESTED),
    recentLevels: typed === undefined ? recentLevels(casts, order.spell) : [],
    bookLevel: (order.spell && findSpell(table, order.spell)?.level) || undefined,
  };
}
