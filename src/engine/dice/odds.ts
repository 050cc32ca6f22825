import { LIMITS, requireWithin } from '../../text/limits.js';
import { type Check, remaining, successesNeeded } from './casting.js';

export interface Attempt extends Check {
  readonly reservoir: number;
  readonly modifier?: number;
}

/** The odds of one cast. Each chance runs from 0 to 1, and is exactly 0 only for what cannot happen. */
export interface Odds {
  readonly cast: number;
  readonly backfire: number;
  readonly outcomes: {
    readonly cast: number;
    readonly castWithBackfire: number;
    readonly failed: number;
    readonly failedWithBackfire: number;
  };
  readonly expectedDrain: number;
}

/** A caster's prospects after some number of casts without rest. */
export interface Outlook {
  readonly casts: number;
  readonly meanReservoir: number;
  readonly empty: number;
  readonly cast: number;
}

// Chances are capped at this, because any roll can fail but from 54 dice up the sum would round to 1.
const ALMOST_CERTAIN = 1 - Number.EPSILON / 2;

/** Returns the chance of each number of hits, from 0 to `dice`, when one die hits with chance `hit`. */
export function binomial(dice: number, hit: number): number[] {
  let chance = (1 - hit) ** dice;
  const chances = [chance];
  for (let hits = 1; hits <= dice; hits++) {
    chance *= ((dice - hits + 1) / hits) * (hit / (1 - hit));
    chances.push(chance);
  }
  return chances;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * Checks an attempt's figures, and returns its number of dice. With no dice, it neither casts, backfires nor drains.
 */
function diceIn({ reservoir, modifier = 0, hlakme, level }: Attempt): number {
  requireWithin('reservoir', reservoir, { min: 0, max: LIMITS.dice.max });
  requireWithin('modifier', modifier, { min: -LIMITS.dice.max, max: LIMITS.dice.max });
  requireWithin('hlakme', hlakme, LIMITS.hlakme);
  requireWithin('level', level, LIMITS.level);
  return requireWithin('The pool', Math.max(0, reservoir + modifier), { min: 0, max: LIMITS.dice.max });
}

export function chanceToCast(attempt: Attempt): number {
  return Math.min(ALMOST_CERTAIN, sum(binomial(diceIn(attempt), 1 / 2).slice(successesNeeded(attempt))));
}

export function odds(attempt: Attempt): Odds {
  const dice = diceIn(attempt);
  const outcomes = { cast: 0, castWithBackfire: 0, failed: 0, failedWithBackfire: 0 };
  binomial(dice, 1 / 2).forEach((chance, successes) => {
    // A die that is no success is a 4, a 5 or a 6.
    const sixes = binomial(dice - successes, 1 / 3);
    const outcome = successes >= successesNeeded(attempt) ? 'cast' : 'failed';
    outcomes[outcome] += chance * sum(sixes.slice(0, successes + 1));
    outcomes[`${outcome}WithBackfire`] += chance * sum(sixes.slice(successes + 1));
  });
  return {
    cast: chanceToCast(attempt),
    backfire: outcomes.castWithBackfire + outcomes.failedWithBackfire,
    outcomes,
    expectedDrain: sum(binomial(dice, 1 / 6).map((chance, sixes) => chance * Math.min(sixes, attempt.reservoir))),
  };
}

/**
 * Forecasts the same attempt made repeatedly without rest, with one outlook for now and one after each cast.
 * `modifierAfter` gives the modifier once some casts have been made, if that changes.
 */
export function forecast(attempt: Attempt, casts: number, modifierAfter?: (made: number) => number): Outlook[] {
  requireWithin('casts', casts, { min: 0, max: 1000 });
  diceIn(attempt);
  const states = Array.from({ length: attempt.reservoir + 1 }, (_, reservoir) => ({
    reservoir,
    chance: reservoir === attempt.reservoir ? 1 : 0,
    // `stuck` is the chance of having no dice to roll. Such a cast is refused and uses up no effect, so that state
    // never changes.
    stuck: 0,
  }));

  return Array.from({ length: casts + 1 }, (_, made) => {
    const modifier = modifierAfter?.(made) ?? attempt.modifier;
    const outlook = {
      casts: made,
      meanReservoir: sum(states.map(({ chance, stuck, reservoir }) => (chance + stuck) * reservoir)),
      empty: (states[0]?.chance ?? 0) + (states[0]?.stuck ?? 0),
      cast: Math.min(
        ALMOST_CERTAIN,
        sum(states.map(({ chance, reservoir }) => chance * chanceToCast({ ...attempt, reservoir, modifier }))),
      ),
    };
    // A cast can only lower the reservoir, so visiting the states from lowest to highest moves each chance exactly
    // once.
    for (const state of states) {
      const [share, dice] = [state.chance, diceIn({ ...attempt, reservoir: state.reservoir, modifier })];
      state.chance = 0;
      if (dice === 0) {
        state.stuck += share;
        continue;
      }
      binomial(dice, 1 / 6).forEach((chance, sixes) => {
        const next = states[remaining(state.reservoir, sixes)];
        if (next) next.chance += share * chance;
      });
    }
    return outlook;
  });
}
