// Reads and writes game time, which is kept in whole seconds.

import { LIMITS } from '../text/limits.js';
import { quote, Refusal } from '../text/refusal.js';
import { count } from '../text/words.js';
import { INSTANTANEOUS, PERMANENT } from './points/factors.js';
import { DAY, measureOf } from './points/measures.js';
import { rowNamed, splitIntoTerms } from './points/terms.js';
import { DICE_PATTERN, phraseOf } from './points/wording.js';

export const FULL_REST = 8 * 3600;
/** A round of a fight is as long as the shortest duration in the points rule. */
export const ROUND = 10;

/** A permanent spell lasts this many seconds, which is some 30 million years, so that it needs no separate handling. */
export const FOREVER = 1e15;

/** True for the time that a permanent spell has left, however much game time has passed since it was cast. */
export function isForever(seconds: number): boolean {
  return seconds > FOREVER / 2;
}

const LONG_UNITS = { year: 365 * DAY, month: 30 * DAY, week: 7 * DAY };
const UNITS = { day: DAY, hour: 3600, minute: 60, second: 1 };

const IN_ROUNDS = /(?<=^(?:[\d,]+|[a-z]+(?= ))[ -]?|^)rounds?$/i;

/** True if a time is written as a number of rounds. */
export function isInRounds(typed: string): boolean {
  return IN_ROUNDS.test(typed.trim());
}

/**
 * Reads a time such as `90 s`, `half an hour` or `1 day and 2 hours`, in exact seconds, with no rounding to a row of
 * the price table.
 */
export function readTime(typed: string): number {
  const text = splitIntoTerms('duration', typed).join(' ');
  // Rounds are measured as if they were seconds, and then multiplied.
  const measure = text.replace(/^(next )?round$/, '1 round').replace(IN_ROUNDS, 'seconds');
  const size = DICE_PATTERN.test(text) ? undefined : measureOf('duration', phraseOf('duration', measure))?.size;
  const seconds = size && isInRounds(text) ? size * ROUND : size;
  if (seconds === undefined) {
    throw new Refusal(
      `${quote(typed)} is not a length of time. Give a figure and a unit, as in 20 seconds or 2 hours.`,
    );
  }
  if (Number.isInteger(seconds) && seconds > 0 && seconds <= LIMITS.years * LONG_UNITS.year) return seconds;
  throw new Refusal(`A time is whole seconds, from 1 second to ${LIMITS.years} years, and ${quote(typed)} is not.`);
}

/** How long an effect lasts: so many seconds, or through every scenario. */
export type Lasts = number | 'permanent';

export function readLasts(typed: string): Lasts {
  if (rowNamed('duration', typed) === PERMANENT) return 'permanent';
  try {
    return readTime(typed);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${error.message} For every scenario, write permanent.`) : error;
  }
}

/**
 * Writes seconds as words, such as "4 minutes 50 seconds". Weeks, months and years are used only for an exact multiple.
 */
export function timeInWords(seconds: number): string {
  const whole = Object.entries(LONG_UNITS).find(([, size]) => seconds % size === 0);
  let rest = seconds;
  return (whole ? [whole] : Object.entries(UNITS))
    .flatMap(([unit, size]) => {
      const amount = Math.floor(rest / size);
      rest %= size;
      return amount > 0 ? count(amount, unit) : [];
    })
    .join(' ');
}

/** Reads how long a spell with no price lasts, in exact seconds. An instantaneous spell lasts 0. */
export function readDuration(typed: string): number {
  const row = rowNamed('duration', typed);
  if (row === INSTANTANEOUS) return 0;
  return row === PERMANENT ? FOREVER : readTime(typed);
}

/** Writes how long a spell lasts or has left, as "permanent" or as a time. */
export function durationInWords(seconds: number): string {
  return isForever(seconds) ? 'permanent' : timeInWords(seconds);
}
