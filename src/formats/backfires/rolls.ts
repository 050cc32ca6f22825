// The numbers beside a table's rows, and the chances that they come to.

import { totalOf } from '../../engine/dice/roll.js';
import { LIMITS } from '../../text/limits.js';
import { cleanLines, looksBlank, noLongerThan } from '../../text/names.js';
import { quote, Refusal, unlessRefused } from '../../text/refusal.js';
import { figure } from '../../text/words.js';
import type { Answers } from '../grid/answers.js';
import { Faults } from '../grid/faults.js';
import { type ListNotes, noteOnce, type Readings } from '../grid/notes.js';

export interface Backfire {
  readonly text: string;
  /** Out of those of all the rows. */
  readonly chances: number;
}

export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A row as its file has it. */
export interface ListedRow {
  readonly text: string;
  readonly range?: Range;
  readonly chances?: number;
}

export interface Dice extends Range {
  readonly count: number;
  readonly sides: number;
}

export const RANGE =
  '(\\d{1,9})(?:\\.0+(?!\\d))?(?: ?(?:[-‐‑‒–—−~]|to|\\.\\.) ?(\\d{1,9})\\b|(\\+| or (?:more|higher|less|lower)\\b))?';
const ONLY_RANGE = new RegExp(`^${RANGE}[.:)]?$`);

/** "7", "2–4", "96+" or "2 or less". As on percentile dice, a top of 00 is 100. */
export function rangeIn(cell: string): Range | undefined {
  const [, first, last = first, open] = cell.normalize('NFKC').match(ONLY_RANGE) ?? [];
  if (first === undefined || last === undefined) return undefined;
  const to = Number(last) || (cell === '0' ? 0 : 10 ** last.length);
  const from = first === last ? to : Number(first);
  if (open)
    return open.includes(' l') ? { from: Number.NEGATIVE_INFINITY, to } : { from, to: Number.POSITIVE_INFINITY };
  return from <= to ? { from, to } : undefined;
}

/** The dice that a heading or a title names. */
export function diceIn(heading: string): Dice[] {
  return Array.from(heading.matchAll(/\b(\d{0,2})d(\d{1,9})\b(?: ?\+ ?(\d{1,3})\b)?/gi), (found) => {
    const [count, sides, plus] = [Number(found[1]) || 1, Number(found[2]), Number(found[3] ?? 0)];
    return { count, sides, from: count + plus, to: count * sides + plus };
  });
}

/** How many ways the dice have of making each total, from their lowest. */
function waysOf({ count, sides }: Dice): number[] {
  // Two six-sided dice, read as tens and units.
  if (count === 1) return Array.from({ length: sides }, (_, index) => Number(/^[1-6]{2}$/.test(String(index + 1))));
  if (sides ** count > LIMITS.chances || sides > LIMITS.backfires / count) {
    throw new Refusal(`I cannot weigh rows by ${count}d${sides}. Use fewer dice, or give each row its chances.`);
  }
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const before = ways;
    ways = Array.from({ length: before.length + sides - 1 }, (_, total) =>
      totalOf(before.slice(Math.max(0, total - sides + 1), total + 1)),
    );
  }
  return ways;
}

/** The rows in the order of their numbers. Numbers that no row covers are never drawn. */
export function weighed(listed: readonly ListedRow[], named: readonly Dice[], readings: Readings): Backfire[] {
  const numbered = listed.flatMap(({ text, range }) => (range ? { text, ...range } : []));
  const ends = numbered.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  // A title may name other dice too, as for damage.
  const dice = named.find(({ from, to }) => ends.every((end) => end >= from && end <= to));
  const rows = numbered
    .map(({ text, from, to }) => ({
      text,
      from: Number.isFinite(from) ? from : Math.min(to, dice?.from ?? 1),
      to: Number.isFinite(to) ? to : Math.max(from, dice?.to ?? 0),
    }))
    .sort((a, b) => a.from - b.from);
  if (rows.length === 0) return listed.map(({ text, chances = 1 }) => ({ text, chances }));

  for (const [index, { from, text }] of rows.entries()) {
    const before = rows[index - 1];
    if (before && from <= before.to) {
      throw new Refusal(
        `${from} is in two rows: ${quote(before.text)} and ${quote(text)}. Give each number to one row.`,
      );
    }
    if (before && from > before.to + 1)
      noteOnce(readings, 'gap', `Numbers that no row covers, such as ${before.to + 1}, are never drawn.`);
  }
  const unused = !dice && named.find(({ count }) => count > 1);
  if (unused)
    noteOnce(
      readings,
      'dice',
      `The numbers do not fit ${unused.count}d${unused.sides}, so each number is equally likely.`,
    );
  if (!dice || (dice.count === 1 && dice.sides !== 66))
    return rows.map(({ text, from, to }) => ({ text, chances: to - from + 1 }));
  noteOnce(readings, 'dice', `Each row is as likely as its numbers are on ${dice.count}d${dice.sides}.`);
  const ways = waysOf(dice);
  return rows.map(({ text, from, to }) => ({
    text,
    chances: totalOf(ways.slice(from - dice.from, to - dice.from + 1)) || 1,
  }));
}

/** A row's words, within the limit. */
export function backfireText(typed: string): string {
  const text = noLongerThan('Its text', cleanLines(typed.slice(0, LIMITS.cell)), LIMITS.backfire);
  if (looksBlank(text)) throw new Refusal('It has no text. Say what happens, or delete the row.');
  return text;
}

/** What one shape of file comes to. */
export interface Rows {
  readonly listed: readonly ListedRow[];
  readonly dice?: readonly Dice[];
  readonly readings: Readings;
  /** Refuses rows that had faults. */
  finish(good: number): ListNotes;
}

/** For the shapes that have no columns: each row is checked, and a fault is named by its `number`. */
export function checkedRows(
  rows: readonly (ListedRow & { readonly number: number })[],
  readings: Readings,
  { skipsFaults }: Answers,
): Rows {
  const faults = new Faults();
  const listed = rows.flatMap(
    (row) =>
      unlessRefused(
        () => ({ ...row, text: backfireText(row.text) }),
        ({ message }) => void faults.add(row.number, undefined, message),
      ) ?? [],
  );
  return {
    listed,
    readings,
    finish: (good) => faults.settle({ readings: [...readings.values()], ignoredColumns: [] }, good, skipsFaults),
  };
}

export function requireFewBackfires(rows: number): void {
  if (rows <= LIMITS.backfires) return;
  throw new Refusal(
    `A backfire table holds ${figure(LIMITS.backfires)} rows, and that has ${figure(rows)}. Delete some.`,
  );
}

export function requireDrawable(rows: readonly Backfire[]): void {
  requireFewBackfires(rows.length);
  if (totalOf(rows.map(({ chances }) => chances)) <= LIMITS.chances) return;
  throw new Refusal(`Those rows’ chances add up to more than ${figure(LIMITS.chances)}. Use smaller numbers.`);
}
