// Builds a caster's pool of dice from their stats, drain and effects.

import { remaining } from '../../engine/dice/casting.js';
import { buildPool } from '../../engine/dice/pool.js';
import type { Stats } from '../../store/characters/characters.js';
import type { EffectRow } from '../../store/time/effects.js';
import type { CasterPool } from './types.js';

/** Returns the pool for a caster with these stats, drain and effects, or undefined if Pedhétl or Hlákme is missing. */
export function casterPool(
  { pedhetl, hlakme }: Pick<Stats, 'pedhetl' | 'hlakme'>,
  drain: number,
  modifier: number | undefined,
  effects: readonly EffectRow[],
): CasterPool | undefined {
  if (pedhetl === null || hlakme === null) return undefined;
  const labelled = effects.flatMap(({ name, dice, casts }) => (casts === 0 ? [] : { name, dice, casts }));
  return { hlakme, ...buildPool(remaining(pedhetl, drain), modifier ?? 0, labelled) };
}
