// An opposed roll: both sides roll their successes again, until one has none.

import { LIMITS, within } from '../../text/limits.js';
import { countSuccesses } from './casting.js';
import { rollDice } from './roll.js';

export interface Round {
  readonly dice: readonly number[];
  readonly against: readonly number[];
}

/** It is stored as JSON and exported, so its keys stay as they are. */
export interface Contest {
  /** The other side's dice. */
  readonly against: number;
  readonly rounds: readonly Round[];
  /** What it was won by, or when negative lost by. */
  readonly margin: number;
}

export interface ContestOdds {
  readonly win: number;
  readonly lose: number;
  readonly even: number;
}

/** Its first round is the request's ordinary roll. Exported journals depend on these purposes for good. */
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

/** Past this many, what is left of any chance is too small for a number to hold beside the rest. */
const ROUNDS_COUNTED = 80;

/** A die fails each round by half, whatever the others do. The side whose last die fails later wins. */
export function contestOdds(dice: number, against: number): ContestOdds {
  within('dice', dice, LIMITS.dice);
  within('against', against, LIMITS.dice);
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
