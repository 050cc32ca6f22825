import { Refusal } from '../../text/refusal.js';
import { diceCount } from '../../text/words.js';

export interface Check {
  readonly hlakme: number;
  readonly level: number;
}

export interface Verdict {
  readonly successes: number;
  readonly sixes: number;
  readonly cast: boolean;
  /** This is independent of `cast`, because a spell can work and backfire at once. */
  readonly backfire: boolean;
}

export function isSuccess(face: number): boolean {
  return face <= 3;
}

export function drains(face: number): boolean {
  return face === 6;
}

export function countSuccesses(dice: readonly number[]): number {
  return dice.filter(isSuccess).length;
}

export function isBackfire(dice: readonly number[]): boolean {
  return dice.filter(drains).length > countSuccesses(dice);
}

/** Returns the successes that a cast needs: its level less Hlákme, and never fewer than one. */
export function successesNeeded({ hlakme, level }: Check): number {
  return Math.max(1, level - hlakme);
}

export function judge(dice: readonly number[], check: Check): Verdict {
  const successes = countSuccesses(dice);
  const sixes = dice.filter(drains).length;
  return { successes, sixes, cast: successes >= successesNeeded(check), backfire: isBackfire(dice) };
}

/** Returns what is left of Pedhétl after drain, or of Will after spending. */
export function remaining(maximum: number, used: number): number {
  return Math.max(0, maximum - used);
}

export function poolOf(reservoir: number, modifier: number): number {
  const pool = reservoir + modifier;
  if (pool > 0) return pool;
  const penalty = modifier < 0 ? ` and the modifier is ${modifier}` : '';
  throw new Refusal(`No dice to roll: the reservoir holds ${diceCount(reservoir)}${penalty}.`, {
    typed: 'Ask a GM for a /rest, or for bonus dice to add with modifier.',
    tapped: 'Ask a GM for a rest, or for bonus dice.',
    place: 'sheet',
  });
}
