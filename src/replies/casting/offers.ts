// This file builds the lists of spells and levels that autocomplete and the sheet offer.

import { successesNeeded } from '../../engine/dice/casting.js';
import { chanceToCast, odds } from '../../engine/dice/odds.js';
import { spellFigures } from '../../engine/points/spell.js';
import type { CasterPool, CastObstacle, CastOffers } from '../../game/casting/types.js';
import { LIMITS, MOST_SUGGESTIONS } from '../../text/limits.js';
import { joined } from '../../text/words.js';
import { labelledChoice } from '../kit/choices.js';
import type { Choice } from '../kit/reply.js';
import { oddsInBrief } from './dice.js';

const EVERY_LEVEL = Array.from({ length: LIMITS.level.max }, (_, index) => index + 1);
const NEIGHBOURS = [0, -1, 1, -2, 2, -3, 3];

export const OBSTACLES: Readonly<Record<CastObstacle, { inBrief: string; onSheet?: string }>> = {
  noLevel: { inBrief: 'needs a level', onSheet: 'Has no level in the book yet' },
  noPrice: { inBrief: 'has no price', onSheet: 'Has no price, so it cannot be cast here' },
  notCalled: { inBrief: 'not in the book' },
  notMagus: { inBrief: 'for a Magus', onSheet: 'For a Magus' },
  noStats: { inBrief: 'needs stats', onSheet: 'Asks for the stats that it needs' },
  notLearned: { inBrief: 'not learned', onSheet: 'Not learned yet: a GM must approve it' },
  tooFewPoints: { inBrief: 'too few points', onSheet: 'Too few power points left' },
  noDice: { inBrief: 'no dice', onSheet: 'No dice to roll: it takes a rest or bonus dice' },
};

function oddsAt(pool: CasterPool | undefined, level: number | undefined): string | undefined {
  return pool && level ? oddsInBrief(odds({ ...pool, level })) : undefined;
}

/**
 * Builds the autocomplete choices for a spell. A free label gets no details, because a phone may send them back and
 * they would become part of the label.
 */
export function spellChoices({ spells, pool }: CastOffers, level?: number): Choice[] {
  return spells.map((spell) => {
    if (spell.isLabel) return labelledChoice(spell.name);
    const figures = spellFigures(spell);
    // When a phone sends the whole choice back, only parts that hold a figure are stripped from it. So the reason
    // shares a part with the figures, and is left out if there are none.
    if (spell.obstacle && !figures) return labelledChoice(spell.name);
    const whyNot = spell.obstacle && `${figures}, ${OBSTACLES[spell.obstacle].inBrief}`;
    return labelledChoice(spell.name, whyNot ?? joined(' · ', figures, oddsAt(pool, spell.level ?? level)), figures);
  });
}

/**
 * Orders the levels to offer: recently cast levels first, then the levels around an even chance and above it, and last
 * the easiest ones.
 */
export function levelsToOffer({ pool, recentLevels }: CastOffers): number[] {
  if (!pool) return [...new Set([...recentLevels, ...EVERY_LEVEL])];
  const inReach = EVERY_LEVEL.filter((level) => successesNeeded({ ...pool, level }) <= Math.max(1, pool.size));
  const even = inReach.findLast((level) => chanceToCast({ ...pool, level }) >= 0.5) ?? 1;
  const first = Math.max(0, Math.min(even - Math.ceil(MOST_SUGGESTIONS / 2), inReach.length - MOST_SUGGESTIONS));
  return [...new Set([...recentLevels.slice(0, 3), ...inReach.slice(first), ...inReach])];
}

export function levelChoices(typed: string, offers: CastOffers): Choice[] {
  const { pool, bookLevel } = offers;
  const digits = typed.normalize('NFKC').match(/-?\d+/)?.[0];
  const near = digits && NEIGHBOURS.map((step) => Number(digits) + step).filter((level) => EVERY_LEVEL.includes(level));
  return (near || (bookLevel ? [bookLevel] : levelsToOffer(offers)))
    .slice(0, MOST_SUGGESTIONS)
    .map((level) => ({ name: joined(' · ', `Level ${level}`, oddsAt(pool, level)), value: level }));
}
