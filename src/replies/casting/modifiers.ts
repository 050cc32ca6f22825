// Says what a cast's modifier is made of.

import { type Effect, isCondition, type Pool } from '../../engine/dice/pool.js';
import { joined, signed } from '../../text/words.js';
import { escaped } from '../kit/markup.js';

/** Describes an effect, as in "Barren land −1". A condition has no dice, so it shows only its name. */
export function effectAndDice(effect: Effect): string {
  return joined(' ', escaped(effect.name), !isCondition(effect) && signed(effect.dice));
}

/**
 * Lists what a cast's modifier is made of, as in "Barren land −1 · this cast +1". A cast without dice lists only its
 * conditions.
 */
export function modifierBreakdown(
  { effects, own = 0, modifier = 0, isCapped }: Pick<Pool, 'effects'> & Partial<Pool>,
  kind: 'cast' | 'roll' = 'cast',
): string {
  return joined(
    ' · ',
    ...effects.map(effectAndDice),
    own !== 0 && `this ${kind} ${signed(own)}`,
    isCapped && `held to ${signed(modifier)} in all`,
  );
}
