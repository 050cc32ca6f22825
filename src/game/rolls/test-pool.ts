// Builds the pool of dice for a test or for one side of a contest.

import type { Effect } from '../../engine/dice/pool.js';
import { buildPool } from '../../engine/dice/pool.js';
import type { Character } from '../../store/characters/characters.js';
import type { EffectRow } from '../../store/time/effects.js';
import { LIMITS } from '../../text/limits.js';
import type { Table } from '../tables/table.js';
import { effectsOnCast } from '../time/effect-uses.js';

/** Returns the effects that touch a character's tests, or with no character those that touch everyone's. */
export function effectsOnTest(table: Table, character?: Character): EffectRow[] {
  // A test uses up none of an effect's casts, so the effects are returned as if they had no such limit.
  return effectsOnCast(table, character).flatMap((effect) =>
    effect.tests && effect.casts !== 0 ? { ...effect, casts: null } : [],
  );
}

/** Returns the number of dice for a test, kept between 0 and the most that can be rolled. */
export function testPool(dice: number, modifier: number | undefined, effects: readonly Effect[]): number {
  return Math.min(LIMITS.dice.max, buildPool(dice, modifier ?? 0, effects).size);
}
