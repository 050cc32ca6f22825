// Reads the cells of a spell list as people write them, and notes any reading that a GM might not expect.

import type { FactorName } from '../../engine/points/factors.js';
import { DECIMAL_COMMA, readTerms, writeTerms } from '../../engine/points/terms.js';
import { durationInWords, readDuration } from '../../engine/time.js';
import { LIMITS, wholeNumber } from '../../text/limits.js';
import { noLongerThan } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import type { ReadingNotes } from '../imports/notes.js';

const LEVEL = '(?:level|lvl|lv)\\.?';
const SECTION = new RegExp(`^(cantrips|${LEVEL} ?\\d+|\\d+(st|nd|rd|th)[ -]${LEVEL})( spells)?:?$`, 'i');

export function readDamage(cell: string): number {
  const dice = cell.replace(/ ?(d6|dice|die)$/i, '') || '1';
  if (/d\d/i.test(dice))
    throw new Refusal(`Damage here is a number of six-sided dice, such as 2 or 2d6, not ${quote(cell)}.`);
  return wholeNumber('damage', dice, LIMITS.damage);
}

/** In a file with semicolons between its cells, a comma in a number is a decimal point. */
function withDecimalPoints(cell: string, delimiter: string | undefined): string {
  return delimiter === ';' ? cell.split(DECIMAL_COMMA).join('.') : cell;
}

/** Reads the duration of a spell with only a level, which is not rounded to a row of the price table. */
export function readExactDuration(cell: string, delimiter: string | undefined): string | undefined {
  const seconds = readDuration(withDecimalPoints(noLongerThan('It', cell, LIMITS.factor), delimiter));
  return seconds > 0 ? durationInWords(seconds) : undefined;
}

/** Reads a type, range, duration or special. */
export function readFactor(name: FactorName, cell: string, delimiter: string | undefined, notes: ReadingNotes): string {
  const typed = noLongerThan('It', cell, LIMITS.factor);
  const text = withDecimalPoints(typed, delimiter);
  const terms = readTerms(name, text);
  if (text !== typed)
    notes.explain('comma', `A comma in a figure is a decimal point: ${quote(typed)} is ${quote(text)}.`);
  for (const { name: row, reading, roundedFrom } of terms) {
    if (reading) notes.explain(name, `A ${name} such as ${quote(reading.typed)} is taken as ${reading.taken}.`);
    if (roundedFrom)
      notes.explain('rounding', `A measure between two rows rounds up: ${quote(roundedFrom)} to ${row}.`);
  }
  return writeTerms(terms);
}

/** True for a row that holds only a heading such as "Level 2" or "Cantrips". */
export function isSectionHeading(cells: readonly string[]): boolean {
  const [only, another] = cells.filter((cell) => cell.trim() !== '');
  return another === undefined && SECTION.test(only?.trim() ?? '');
}
