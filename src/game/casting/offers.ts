// Lists what a character could cast now, for its sheet and for autocomplete.

import type { Character } from '../../store/characters/characters.js';
import type { RecentCast } from '../../store/journal/journal.js';
import type { IndexedSpell } from '../../store/spells/spells.js';
import { MOST_SUGGESTIONS } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { unlessRefused } from '../../text/refusal.js';
import { search } from '../../text/search.js';
import { findCharacter } from '../characters/choose.js';
import { withStats } from '../characters/profile.js';
import { bookIndex, findSpell, ownSpellsOf } from '../spells/book.js';
import { isSecretRoll } from '../tables/secrecy.js';
import type { Table } from '../tables/table.js';
import { audienceOf, visibilityOf } from '../tables/visibility.js';
import { checkCast } from './check-cast.js';
import { type OddsCommand, poolWithTypedStats } from './odds.js';
import type { CasterPool, CastOffers, CastOptions, OfferedSpell } from './types.js';

const CHANGES_RECALLED = 40;

/**
 * Returns a character's latest casts, newest first. It leaves out any that the asker cannot fully see, or that
 * repeating here would reveal.
 */
export function recentCasts(table: Table, character: Character | undefined, inSecret: boolean = false): RecentCast[] {
  const rows = character ? table.store.journal.recentCasts.all(character.id, CHANGES_RECALLED) : [];
  return rows.filter(
    (entry) =>
      visibilityOf(table, 'asker', { entry }).figures &&
      visibilityOf(table, audienceOf(table), { entry: inSecret ? { ...entry, secret: 0 } : entry }).name,
  );
}

/** The character that would cast an offered spell, and the dice that it would have. */
export interface ProspectiveCaster {
  readonly character?: Character;
  readonly pool?: CasterPool;
  /** The level to use for a spell that has no level in the book. */
  readonly level?: number;
}

/** Lists recent spells, then the caster's own, then the rest of the book. Spells that it cannot cast come last. */
export function spellsToOffer(table: Table, caster: ProspectiveCaster, casts: readonly RecentCast[]): OfferedSpell[] {
  const book = bookIndex(table);
  const { character, pool } = caster;
  const isOwn = ownSpellsOf(table, character);
  const found = new Map<string, OfferedSpell>();
  function offer(spell: IndexedSpell, isLabel: boolean = false, castAt?: number): void {
    if (found.has(spell.key)) return;
    const lastLevel = table.rules.dice ? castAt : undefined;
    const { id, name, key, level, design } = spell;
    const isTaught = !isLabel && isOwn(spell);
    // A newcomer is told of no obstacle, since their first cast asks for their stats.
    const needs =
      character &&
      checkCast(table, { caster: character, spell, level: level ?? caster.level ?? lastLevel, pool, isTaught });
    found.set(key, { id, name, key, level, design, isLabel, lastLevel, isOwn: isTaught, obstacle: needs?.obstacle });
  }

  for (const { id, spell: name, spellId, level, isLabel } of casts) {
    if (name === null) continue;
    const key = fold(name);
    const inBook = book.find((each) => (spellId === null ? each.key === key : each.id === spellId));
    if (inBook || isLabel)
      offer(inBook ?? { id, name, key, level: null, design: null, hidden: 0 }, !inBook, level ?? undefined);
  }
  for (const spell of [...book.filter(isOwn), ...book.filter(({ design }) => design === null), ...book]) offer(spell);
  return castableFirst([...found.values()]);
}

/**
 * True if the caster has learned a spell, can cast it now, or could after a rest or a lesson. No other is offered
 * unasked.
 */
export function isWithinReach({ obstacle, isOwn }: OfferedSpell): boolean {
  return isOwn || obstacle === undefined || ['notLearned', 'tooFewPoints', 'noDice'].includes(obstacle);
}

/** Moves the spells that cannot be cast to the end, except one whose whole name was typed. */
export function castableFirst(spells: readonly OfferedSpell[], typed: string = ''): OfferedSpell[] {
  const exact = fold(typed);
  const isLast = ({ obstacle, key }: OfferedSpell): number => Number(obstacle !== undefined && key !== exact);
  return spells.toSorted((a, b) => isLast(a) - isLast(b));
}

export function recentLevels(casts: readonly RecentCast[], spell?: string): number[] {
  const isSame = (name: string | null): number => Number(spell !== undefined && fold(name ?? '') === fold(spell));
  const sameSpellFirst = casts.toSorted((a, b) => isSame(b.spell) - isSame(a.spell));
  return [...new Set(sameSpellFirst.flatMap(({ level }) => level ?? []))];
}

/**
 * Returns the suggestions for autocomplete, ignoring any option that is half typed. `typed` is the spell's name so far,
 * if that is being typed.
 */
export function castOffers(table: Table, order: CastOptions, asking: OddsCommand, typed?: string): CastOffers {
  const character = unlessRefused(() => findCharacter(table, order, 'seeCharacter'));
  const casts = recentCasts(table, character, isSecretRoll(table, character, order.secret));
  const pool = table.rules.dice ? poolWithTypedStats(table, character, order, asking) : undefined;
  const caster = { character: character && withStats(character, order), pool, level: order.level };
  const offered =
    typed === undefined
      ? []
      : spellsToOffer(table, caster, casts).filter((spell) => typed !== '' || isWithinReach(spell));
  const matches = search(offered, typed ?? '', { most: MOST_SUGGESTIONS });
  return {
    pool,
    spells: castableFirst(matches, typed),
    recentLevels: typed === undefined ? recentLevels(casts, order.spell) : [],
    bookLevel: (order.spell && findSpell(table, order.spell)?.level) || undefined,
  };
}
