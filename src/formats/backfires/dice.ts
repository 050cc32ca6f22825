// Decides which dice a backfire table is rolled with, and how likely they make each row.

import { distributionOf } from '../../engine/dice/distribution.js';
import { readNotation } from '../../engine/dice/notation.js';
import { quote, unlessRefused } from '../../text/refusal.js';
import { NeedsCorrection, type ReadingNotes } from '../imports/notes.js';
import type { Range } from './ranges.js';

/** Stands in place of dice notation for a table on which each number is as likely as any other. */
export const EQUAL_NUMBERS = '';

const DIE = '\\d*[dw](?:\\d+|%|f\\b)[^\\s,;:()+*×|\\]"”’—–-]*';
/** Anything that looks like dice, whether or not the notation can read it. */
const LOOKS_LIKE_DICE = new RegExp(`(?<![\\p{L}\\d])${DIE}(?: ?[-−+*×x] ?(?:${DIE}|\\d+\\b))*`, 'giu');
/** The words that may stand beside dice without changing what is rolled. */
const FILLER = /\b(roll|rolls|result|die|dice|an?|on)\b|[\s#():.*]/gi;

const USUAL_DICE = [
  ...['d66', 'd666', 'd4*10+d4', 'd8*10+d8', '4dF'],
  ...[6, 10, 4, 8, 12, 20].flatMap((sides) => [2, 3, 4].map((count) => `${count}d${sides}`)),
];

/** Returns the dice that a heading or a title names. */
export function diceNamedIn(text: string): string[] {
  // A full stop at the very end closes the sentence.
  return Array.from(text.normalize('NFKC').matchAll(LOOKS_LIKE_DICE), ([dice]) => dice.replace(/(\.|(?<=\d)s)$/, ''));
}

/** True for a heading such as "Roll 2d6", which says nothing but its dice. */
export function isOnlyDice(text: string): boolean {
  return diceNamedIn(text).length === 1 && text.replace(LOOKS_LIKE_DICE, '').replace(FILLER, '') === '';
}

/** How some dice fall on a table's rows. */
interface Fit {
  /** For each row, the number of rolls that draw it. */
  readonly ways: bigint[];
  /** The first number at either end of a row that the dice cannot make. */
  readonly unreachable?: number;
  /** The first total that no row covers. */
  readonly uncovered?: number;
  readonly lowest: number;
  readonly highest: number;
}

/** Works out how dice fall on a table's rows. `ranges` must be in rising order, and must not overlap. */
function fitOf(notation: string, ranges: readonly Range[]): Fit {
  const distribution = distributionOf(readNotation(notation));
  const totals = [...distribution.keys()];
  const ways = ranges.map(() => 0n);
  let [row, uncovered]: [number, number?] = [0];
  for (const [total, rolls] of distribution) {
    while (total > (ranges[row]?.to ?? total)) row++;
    if (total >= (ranges[row]?.from ?? Number.NaN)) ways[row] = (ways[row] ?? 0n) + rolls;
    else uncovered ??= total;
  }
  const unreachable = ranges
    .flatMap(({ from, to }) => [from, to])
    .find((end) => Number.isFinite(end) && !distribution.has(end));
  return { ways, unreachable, uncovered, lowest: totals[0] ?? 0, highest: totals.at(-1) ?? 0 };
}

function fits(notation: string, ranges: readonly Range[], how: 'exactly' | 'within'): boolean {
  const fit = unlessRefused(() => fitOf(notation, ranges));
  return fit !== undefined && fit.unreachable === undefined && (how === 'within' || fit.uncovered === undefined);
}

/** Books write d10 for a die that runs from 0 to 9, and d88 for two eight-sided dice read as tens and units. */
function otherReadings(notation: string): string[] {
  // An exclamation mark may only close a sentence, as in "Roll 2d6!".
  if (notation.endsWith('!')) return [notation.slice(0, -1)];
  const sides = notation.match(/^1?[dw](\d+|%)$/i)?.[1];
  if (!sides) return [];
  return [`${notation}-1`, ...(/^(\d)\1$/.test(sides) ? [`d${sides[0]}*10+d${sides[0]}`] : [])];
}

function countsFromOne(ranges: readonly Range[]): boolean {
  const { from = 0, to = 0 } = ranges[0] ?? {};
  return from === 0 || from === 1 || (from === Number.NEGATIVE_INFINITY && to === 1);
}

/** Returns the usual dice that make exactly the numbers of these rows, if any do. */
export function diceThatFit(ranges: readonly Range[]): string | undefined {
  const top = ranges.at(-1);
  if (!countsFromOne(ranges)) return USUAL_DICE.find((dice) => fits(dice, ranges, 'exactly'));
  const sides = top?.to === Number.POSITIVE_INFINITY && [4, 6, 8, 10, 12, 20, 100].find((each) => each >= top.from);
  return sides ? `d${sides}` : undefined;
}

/**
 * Chooses among the dice that the file names, or guesses if it names none. Named dice that do not fit are a question.
 */
export function chooseDice(named: readonly string[], ranges: readonly Range[], notes: ReadingNotes): string {
  const [first] = named;
  if (first === undefined) {
    const guess = diceThatFit(ranges);
    if (guess) notes.doubt('dice', `The file names no dice. Its numbers fit ${guess}, so that is what I took.`);
    else if (!countsFromOne(ranges)) notes.doubt('dice', 'The file names no dice, so each number is equally likely.');
    return guess ?? EQUAL_NUMBERS;
  }
  // A title may name other dice too, as for damage, but dice that cannot be read may be the very ones that are meant.
  for (const notation of named) {
    unlessRefused(
      () => fitOf(notation, ranges),
      ({ message }) => {
        throw new NeedsCorrection(`${message} Press Change dice to say what is rolled.`);
      },
    );
    const exact = [notation, ...otherReadings(notation)].find((each) => fits(each, ranges, 'exactly'));
    if (exact && exact !== notation) notes.doubt('dice', `To fit the rows, ${notation} is read as ${exact}.`);
    if (exact || fits(notation, ranges, 'within')) return exact ?? notation;
  }
  throw new NeedsCorrection(
    `The file names ${quote(first)}, which cannot roll the ${fitOf(first, ranges).unreachable} in its rows. Say which dice are meant.`,
  );
}

function noteGap(notes: ReadingNotes, number: number): void {
  notes.doubt('gap', `Numbers that no row covers, such as ${number}, are never drawn.`);
}

/** Returns the number of rolls that draw each row. It is 0 for a row that the dice cannot reach. */
export function waysToDraw(dice: string, ranges: readonly Range[], notes: ReadingNotes): bigint[] {
  if (dice === EQUAL_NUMBERS) {
    return ranges.map(({ from, to }, index) => {
      const next = ranges[index + 1];
      if (next && next.from > to + 1) noteGap(notes, to + 1);
      if (Number.isFinite(to - from)) return BigInt(to - from + 1);
      notes.doubt('open', 'With no dice to end it, a row such as 20+ counts as that one number.');
      return BigInt(Number.isFinite(to) ? Math.max(1, to) : 1);
    });
  }
  const { ways, unreachable, uncovered, lowest, highest } = unlessRefused(
    () => fitOf(dice, ranges),
    ({ message }) => {
      throw new NeedsCorrection(`${message} Press Change dice to say what is rolled.`);
    },
  );
  if (uncovered !== undefined) noteGap(notes, uncovered);
  if (unreachable !== undefined) {
    const [bottom, top] = [ranges[0]?.from ?? 0, ranges.at(-1)?.to ?? 0];
    const past =
      unreachable < lowest ? [bottom, lowest - 1] : unreachable > highest ? [highest + 1, top] : [unreachable];
    const numbers = [...new Set(past.filter(Number.isFinite))].join(' to ');
    notes.doubt('unreachable', `${numbers} cannot be rolled on ${dice}, and so is never drawn.`);
  }
  notes.explain('dice', `Each row is as likely as its numbers are on ${dice}.`);
  return ways;
}
