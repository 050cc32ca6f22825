// Reads a spell's level as the number in its cell, whatever words surround it. If there are several, it takes the
// lowest.

import { LIMITS, wholeNumber } from '../../text/limits.js';
import { quote, Refusal } from '../../text/refusal.js';
import type { ReadingNotes } from '../imports/notes.js';

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const CARDINALS = 'one two three four five six seven eight nine ten'.split(' ');
/** Matches Roman numerals up to 39. C and L are left out, because alone they are more often a word's first letter. */
const ROMAN = /^(x{0,3})(ix|iv|v?i{0,3})$/;
const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
/** Matches a single number in the forms that a spreadsheet writes. */
const FIGURE = /^[-−–+]? ?\d+([.,]0+|(,\d{3})+|(\.\d+)?e\+\d+)?$/;
/**
 * Matches things that look like a level but are not: a footnote's mark, an edition such as 5e, or an x that is a tick.
 */
const NO_LEVEL = /[¹²³⁰⁴-⁹]|\(\d(\.5)?e\)|^x$/g;

function wordValue(word: string): number[] {
  const [, tens, units = ''] = word.match(ROMAN) ?? [];
  if (tens !== undefined) return [tens.length * 10 + ROMAN_UNITS.indexOf(units)];
  const index = Math.max(ORDINALS.indexOf(word), CARDINALS.indexOf(word));
  return index < 0 ? [] : [index + 1];
}

function numbersIn(text: string): number[] {
  const figures = text.match(/\d+(\.\d+)?/g)?.map(Number) ?? text.match(/\p{L}+/gu)?.flatMap(wordValue) ?? [];
  return /\bcantrips?\b/.test(text) ? [0, ...figures] : figures;
}

/** A spreadsheet turns a range such as 2-3 into a date, whose numbers are no levels. */
const DATE = /^(\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?-(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))\b/i;

export function readLevel(cell: string, notes: ReadingNotes): number {
  if (DATE.test(cell))
    throw new Refusal(`${quote(cell)} is a date. Format the column as text, and type the level again.`);
  const text = cell.replace(NO_LEVEL, '').normalize('NFKC').toLowerCase();
  const numbers = FIGURE.test(text) ? [] : numbersIn(text);
  const lowest = numbers.length > 0 ? String(Math.min(...numbers)) : cell;
  const level = wholeNumber('level', FIGURE.test(text) ? text : lowest, { ...LIMITS.level, min: 0 });
  if (new Set(numbers).size > 1) {
    notes.explain('levels', `Where a spell has several levels, I took the lowest: ${quote(cell)} is ${level || 1}.`);
  } else if (numbers.length > 0 && level > 0) {
    notes.explain('level', `Levels in words are read by their number: ${quote(cell)} is ${level}.`);
  }
  if (level === 0) notes.explain('cantrip', 'Cantrips and level 0 are level 1, which the dice treat the same.');
  return level || 1;
}
