// A cell's text as people write it, with a note of each reading that a GM might not expect.

import type { FactorName } from '../../engine/points/factors.js';
import { DECIMAL_COMMA, readTerms, writeTerms } from '../../engine/points/terms.js';
import { LIMITS, wholeNumber } from '../../text/limits.js';
import { noLongerThan } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { yesOrNo } from '../../text/words.js';

export const BLANK = /^([-–—]|n\/a|none)?$/i;

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const LEVEL = '(?:level|lvl|lv)\\.?';
// A school or a tag may follow, but no second figure: "2nd-level evocation (ritual)".
const WORDED_LEVEL = new RegExp(
  `^(?:${LEVEL}[ :-]*(\\d+)|(\\d+)(?:(?:st|nd|rd|th)(?:[ -]${LEVEL})?|[ -]?${LEVEL}))(?:[ ,(][^\\d]*)?$`,
);

const SECTION = new RegExp(`^(cantrips|${LEVEL} ?\\d+|\\d+(st|nd|rd|th)[ -]${LEVEL})( spells)?:?$`, 'i');
const CANTRIP = /^[^1-9]*\bcantrips?\b[^1-9]*$/;

/** What was taken how, by kind, so that each is said once. */
export type Readings = Map<string, string>;

export function noteOnce(readings: Readings, kind: string, sentence: string): void {
  if (!readings.has(kind)) readings.set(kind, sentence);
}

export function readLevel(cell: string, readings: Readings): number {
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[a-z]+/, (word) => {
      return ORDINALS.includes(word) ? `${ORDINALS.indexOf(word) + 1}th` : word;
    });
  const [, after, before] = text.match(WORDED_LEVEL) ?? [];
  const worded = after ?? before;
  const level = CANTRIP.test(text) ? 0 : wholeNumber('level', worded ?? cell, { ...LIMITS.level, min: 0 });
  if (level === 0) {
    noteOnce(readings, 'cantrip', 'Cantrips and level 0 are level 1, which the dice treat the same.');
    return 1;
  }
  if (worded) noteOnce(readings, 'level', `Levels in words are read by their number: ${quote(cell)} is ${level}.`);
  return level;
}

export function readDamage(cell: string): number {
  const dice = cell.replace(/ ?(d6|dice|die)$/i, '') || '1';
  if (/d\d/i.test(dice))
    throw new Refusal(`Damage here is a number of six-sided dice, such as 2 or 2d6, not ${quote(cell)}.`);
  return wholeNumber('damage', dice, LIMITS.damage);
}

export function readHidden(cell: string): boolean {
  const hidden = /^(x|hidden)$/i.test(cell) || yesOrNo(cell);
  if (hidden !== undefined) return hidden;
  throw new Refusal(`hidden must be true, false or empty, not ${quote(cell)}.`);
}

/** Where semicolons part the cells, the spreadsheet writes its decimals with a comma. */
export function readFactor(name: FactorName, cell: string, delimiter: string, readings: Readings): string {
  const typed = noLongerThan('It', cell, LIMITS.factor);
  const text = delimiter === ';' ? typed.split(DECIMAL_COMMA).join('.') : typed;
  const terms = readTerms(name, text);
  if (text !== typed)
    noteOnce(readings, 'comma', `A comma in a figure is a decimal point: ${quote(typed)} is ${quote(text)}.`);
  for (const { name: row, reading, roundedFrom } of terms) {
    if (reading) noteOnce(readings, name, `A ${name} such as ${quote(reading.typed)} is taken as ${reading.taken}.`);
    if (roundedFrom)
      noteOnce(readings, 'rounding', `A measure between two rows rounds up: ${quote(roundedFrom)} to ${row}.`);
  }
  return writeTerms(terms);
}

/** A row of its own that says "Level 2" or "Cantrips" only heads the rows below it. */
export function isSectionHeading(cells: readonly string[]): boolean {
  const [only, another] = cells.filter((cell) => cell.trim() !== '');
  return another === undefined && SECTION.test(only?.trim() ?? '');
}
