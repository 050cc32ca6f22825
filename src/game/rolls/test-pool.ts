import { LIMITS } from '../../text/limits.js';

/** Returns the dice of a test, held to what can be rolled. */
export function testPool(dice: number, modifier: number = 0): number {
  return Math.max(0, Math.min(LIMITS.dice.max, dice + modifier));
}
