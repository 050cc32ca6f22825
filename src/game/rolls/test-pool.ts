import { LIMITS } from '../../text/limits.js';

/** Returns the number of dice for a test with a modifier, kept between 0 and the most that can be rolled. */
export function testPool(dice: number, modifier: number = 0): number {
  return Math.max(0, Math.min(LIMITS.dice.max, dice + modifier));
}
