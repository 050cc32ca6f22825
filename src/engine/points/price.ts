import type { Design } from './design.js';
import { DESTRUCTION, type FactorName } from './factors.js';
import { sumOf } from './terms.js';

export interface Price {
  readonly design: Design;
  /** The number of Destruction terms that were added to pay for damage dice, beyond those that the type lists. */
  readonly extraDestruction: number;
  readonly factors: Readonly<Record<FactorName, number>>;
  readonly cost: number;
}

export function price(design: Design): Price {
  // A listed Destruction pays for a damage die; the one inside a teleport does not.
  const listed = design.type.filter(({ factor }) => factor === DESTRUCTION.factor).length;
  const extraDestruction = Math.max(0, design.damage - listed);
  const factors = {
    type: sumOf(design.type) + extraDestruction * DESTRUCTION.factor,
    range: sumOf(design.range),
    duration: sumOf(design.duration),
    special: sumOf(design.special) || 1,
  };
  return { design, extraDestruction, factors, cost: factors.type * factors.range * factors.duration * factors.special };
}
