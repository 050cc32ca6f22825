// Builds the pool of dice for a cast. Every cast, and every chance that is shown for one, starts here.
import { LIMITS } from '../../text/limits.js';
import { quote, Refusal } from '../../text/refusal.js';
import { diceCount, listInWords, signed } from '../../text/words.js';
import { poolOf } from './casting.js';

/** Dice that a GM gives or takes for a circumstance. An effect with zero dice is a condition. */
export interface Effect {
  readonly name: string;
  readonly dice: number;
  /** The number of casts that the effect has left, if it is limited by casts. */
  readonly casts?: number | null;
}

export function isCondition({ dice }: Effect): boolean {
  return dice === 0;
}

export interface Pool {
  readonly reservoir: number;
  readonly effects: readonly Effect[];
  /** The modifier given for this cast alone. */
  readonly own: number;
  /** The sum of the effects' dice and `own`, capped at the limits of a modifier. */
  readonly modifier: number;
  readonly isCapped: boolean;
  /** The number of dice to roll. */
  readonly size: number;
}

export function buildPool(reservoir: number, own: number, effects: readonly Effect[]): Pool {
  const sum = effects.reduce((total, { dice }) => total + dice, own);
  const modifier = Math.min(LIMITS.modifier.max, Math.max(LIMITS.modifier.min, sum));
  return { reservoir, effects, own, modifier, isCapped: modifier !== sum, size: Math.max(0, reservoir + modifier) };
}

/** Returns the pool as it will be after `made` more casts, by which time some effects have run out. */
export function poolAfterCasts({ own, effects }: Pool, made: number, reservoir: number): Pool {
  return buildPool(
    reservoir,
    own,
    effects.filter(({ casts }) => (casts ?? Number.POSITIVE_INFINITY) > made),
  );
}

/** Lists what was added to a pool or taken from it, as in “Wounded” −1 and a modifier of +2. */
export function poolChangesInWords(effects: readonly Effect[], modifier: number): string {
  const parts = effects.map((effect) => `${quote(effect.name)} ${signed(effect.dice)}`);
  return listInWords([...parts, ...(modifier === 0 ? [] : [`a modifier of ${signed(modifier)}`])], 'and');
}

/** Returns the number of dice to roll, and refuses with an explanation if there are none. */
export function diceToRoll({ reservoir, effects, own, modifier, size }: Pool): number {
  if (size > 0 || effects.every(isCondition)) return poolOf(reservoir, modifier);
  const changes = poolChangesInWords(
    effects.filter((effect) => !isCondition(effect)),
    own,
  );
  throw new Refusal(
    `No dice to roll: the reservoir holds ${diceCount(reservoir)}, with ${changes}. Nothing was used.`,
    {
      typed: 'Ask a GM for a /rest or an /effect remove, or for bonus dice to add with modifier.',
      tapped: 'Ask a GM for a rest, to end an effect, or for bonus dice.',
      place: 'sheet',
    },
  );
}
