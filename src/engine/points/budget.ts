import type { Design } from './design.js';
import { rowWithFactor } from './factors.js';
import { type Price, price } from './price.js';
import { sumOf, type Term } from './terms.js';

const SELF = 1;
const TOUCH = 2;

function termWorth(name: 'range' | 'duration', factor: number): Term {
  return { name: rowWithFactor(name, factor).name, factor };
}

/**
 * Returns the range made one point cheaper, by shortening its longest term. Self is dropped once only Touch is left
 * beside it.
 */
function shorter(range: readonly Term[]): Term[] {
  const factors = range.map(({ factor }) => factor);
  const longest = Math.max(...factors);
  if (longest <= TOUCH && factors.includes(SELF)) return range.toSpliced(factors.indexOf(SELF), 1);
  return range.with(factors.lastIndexOf(longest), termWorth('range', longest - 1));
}

/**
 * Yields, for each shorter range and each smaller damage, the design with the longest duration that the budget buys.
 */
function* fitting(design: Design, budget: number): Generator<Price> {
  for (let range = design.range; range.length > 0; range = shorter(range)) {
    // An attack keeps one die of damage, or it would be another spell.
    for (let damage = design.damage; damage >= Math.min(design.damage, 1); damage--) {
      const { cost, factors } = price({ ...design, range, damage });
      const longest = Math.min(factors.duration, Math.floor(budget / (cost / factors.duration)));
      if (longest > 0) yield price({ ...design, range, damage, duration: [termWorth('duration', longest)] });
    }
  }
}

function covers({ design: a }: Price, { design: b }: Price): boolean {
  return sumOf(a.range) >= sumOf(b.range) && sumOf(a.duration) >= sumOf(b.duration) && a.damage >= b.damage;
}

/**
 * Returns up to three versions of a design with less range, duration or damage that fit the budget, most expensive
 * first.
 */
export function closestWithin(design: Design, budget: number): Price[] {
  const offers: Price[] = [];
  // The sort is stable, so of two equal prices the one that gave up less comes first.
  for (const candidate of [...fitting(design, budget)].sort((a, b) => b.cost - a.cost)) {
    if (!offers.some((offer) => covers(offer, candidate))) offers.push(candidate);
    if (offers.length === 3) break;
  }
  return offers;
}
