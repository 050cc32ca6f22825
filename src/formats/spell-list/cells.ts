// A cell's text as people write it, with a note of each reading that a GM might not expect.

import { distance } from 'fastest-levenshtein';
import type { FactorName } from '../../engine/points/factors.js';
import { DECIMAL_COMMA, readTerms, SEPARATOR, spellingsOf, writeTerms } from '../../engine/points/terms.js';
import { LIMITS, wholeNumber } from '../../text/limits.js';
import { fold, noLongerThan } from '../../text/names.js';
import { quote, Refusal, unlessRefused } from '../../text/refusal.js';
import { yesOrNo } from '../../text/words.js';

export const BLANK = /^([-–—]|n\/a|none)?$/i;

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const LEVEL = '(?:level|lvl|lv)\\.?';
// A school or a tag may follow, but no second figure: "2nd-level evocation (ritual)".
const WORDED_LEVEL = new RegExp(
  `^(?:${LEVEL}[ :-]*(\\d+)|(\\d+)(?:(?:st|nd|rd|th)(?:[ -]${LEVEL})?|[ -]?${LEVEL}))(?:[ ,(][^\\d]*)?$`,
);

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
  return wholeNumber('damage', cell.replace(/ ?(d6|dice|die)$/i, '') || '1', LIMITS.damage);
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

/** Whether it names one of this game's types, rightly spelt or nearly. */
export function meansAType(cell: string): boolean {
  return cell
    .slice(0, LIMITS.name)
    .split(SEPARATOR)
    .some((part) => unlessRefused(() => readTerms('type', part))?.length || isMisspeltType(part));
}

function isMisspeltType(part: string): boolean {
  // Short words are all near each other, and another game's "Evocation" is four edits from Creation.
  const key = fold(part);
  return key.length > 5 && spellingsOf('type').some((type) => distance(key, type.key) <= 2);
}
