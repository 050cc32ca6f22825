// A contest is an opposed roll, in which both sides roll their successes again until one side has none.

import { LIMITS, requireWithin } from '../../text/limits.js';
import { countSuccesses } from './casting.js';
import { rollDice } from './roll.js';

export interface Round {
  readonly dice: readonly number[];
  readonly against: readonly number[];
}

/** The result of a contest. It is stored as JSON and exported, so its keys must not change. */
export interface Contest {
  /** The number of dice that the other side rolls. */
  readonly against: number;
  readonly rounds: readonly Round[];
  /** The margin by which the roller won. It is negative if they lost. */
  readonly margin: number;
}

export interface ContestOdds {
  readonly win: number;
  readonly lose: number;
  readonly even: number;
}

/**
 * Rolls a contest. Its first round is the request's ordinary roll. Exported journals rely on how each round is seeded,
 * so that must never change.
 */
export function rollContest(secret: Uint8Array, request: string, dice: number, against: number): Contest {
  const rounds: Round[] = [];
  let [ours, theirs] = [dice, against];
  do {
    const number = rounds.length + 1;
    const round = {
      dice: rollDice(secret, number === 1 ? request : `${request}:round:${number}`, ours),
      against: rollDice(secret, `${request}:against:${number}`, theirs),
    };
    rounds.push(round);
    [ours, theirs] = [countSuccesses(round.dice), countSuccesses(round.against)];
  } while (ours > 0 && theirs > 0);
  return { against, rounds, margin: ours - theirs };
}

/** Rounds after this many are ignored, because their chance is too small to change a floating-point sum. */
const ROUNDS_COUNTED = 80;

/**
 * Returns the exact odds of a contest. Each die drops out with a chance of one half per round, and the side whose last
 * die lasts longer wins.
 */
export function contestOdds(dice: number, against: number): ContestOdds {
  requireWithin('dice', dice, LIMITS.dice);
  requireWithin('against', against, LIMITS.dice);
  const isOutBy = (pool: number, round: number): number => (1 - 2 ** -round) ** pool;
  const goesOutIn = (pool: number, round: number): number => isOutBy(pool, round) - isOutBy(pool, round - 1);
  const odds = { win: 0, lose: 0, even: 0 };
  for (let round = 1; round <= ROUNDS_COUNTED; round++) {
    odds.win += goesOutIn(dice, round) * isOutBy(against, round - 1);
    odds.lose += goesOutIn(against, round) * isOutBy(dice, round - 1);
    odds.even += goesOutIn(dice, round) * goesOutIn(against, round);
  }
  return odds;
}
