import { readLasts } from '../../src/engine/time.js';
import { boolean, integer, name, required } from '../../src/slash/dispatch/options.js';
import { LIMITS } from '../../src/text/limits.js';
import { time } from './time-options.js';

export const effectName = required(name('What it is, such as Stunned or Barren land'));
export const effectDice = integer(
  'Dice to add, or to take away if negative; leave out for a plain condition',
  LIMITS.modifier,
);
export const casts = integer('End it after this many casts', LIMITS.casts);
export const lasts = time('End it after a time, such as 20 seconds, or permanent for every scenario', readLasts);

export const tests = boolean('True if its dice also apply to tests and contests');
