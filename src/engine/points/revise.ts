// Adds and removes one term of a design at a time, for the spell designer.

import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import type { Design } from './design.js';
import { FACTORS, type FactorName } from './factors.js';

export const BLANK_DESIGN: Design = { type: [], range: [], duration: [], special: [], damage: 0 };

/**
 * Adds a term to a design. Types and ranges may repeat, a duration replaces the previous one, and each special counts
 * once.
 */
export function withTerm(design: Design, name: FactorName, factor: number): Design {
  const row = FACTORS[name].find((each) => each.factor === factor);
  if (!row) throw new Refusal(`That is not a ${name}. Choose one from the menu.`);
  const kept = design[name].filter((term) => name !== 'duration' && (name !== 'special' || term.factor !== factor));
  if (kept.length >= LIMITS.terms)
    throw new Refusal(`A ${name} holds at most ${LIMITS.terms} terms. Remove one first.`);
  return { ...design, [name]: [...kept, { name: row.name, factor }] };
}

export function withoutTerm(design: Design, name: FactorName, factor: number): Design {
  const index = design[name].findLastIndex((term) => term.factor === factor);
  return index < 0 ? design : { ...design, [name]: design[name].toSpliced(index, 1) };
}
