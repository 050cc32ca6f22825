// A backfire table in columns: a spreadsheet, or a Markdown table.

import { LIMITS, wholeNumber } from '../../text/limits.js';
import { cleanLine, fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { joined } from '../../text/words.js';
import type { Answers } from '../grid/answers.js';
import { columnsHeaded, type Headings } from '../grid/columns.js';
import { List } from '../grid/list.js';
import type { Grid } from '../grid/types.js';
import { backfireText, type Dice, diceIn, type ListedRow, type Range, type Rows, rangeIn } from './rolls.js';

const HEADINGS = [
  ['roll', 'range', 'dice', 'die', 'number', 'no', 'd', 'from', 'min', 'low'],
  ['to', 'max', 'high'],
  ['chances', 'weight', 'chance', 'probability'],
  ['result', 'text', 'effect', 'description', 'backfire', 'mishap', 'outcome', 'whathappens'],
  ['name', 'title'],
] as const satisfies Headings<string>;

type Column = (typeof HEADINGS)[number][0];

export function isHeading(cell: string): boolean {
  return columnsHeaded([cell], HEADINGS).has('result');
}

/** A sentence with a comma in it may have one such word, so it takes two. */
export function isHeader(cells: readonly string[]): boolean {
  return columnsHeaded(cells, HEADINGS).size + Number(cells.some((cell) => /^\d*d(\d+|%)$/i.test(cell.trim()))) > 1;
}

/** For each column that holds anything: whether that is mostly numbers. */
function kindsOf({ header, rows }: Grid): { index: number; isRolls: boolean }[] {
  const sample = rows.slice(0, 100);
  return header.flatMap((_, index) => {
    const filled = sample.map(({ cells }) => cleanLine(cells[index]?.slice(0, LIMITS.name) ?? '')).filter(Boolean);
    return filled.length > 0 ? { index, isRolls: filled.filter(rangeIn).length * 2 >= filled.length } : [];
  });
}

/** Books set a long table in pairs of columns, side by side. */
function stacked(grid: Grid): Grid {
  const kinds = kindsOf(grid);
  const pairs = kinds.flatMap(({ index }, place) => (place % 2 ? [] : [[index, kinds[place + 1]?.index ?? -1]]));
  const headers = pairs.map((pair) => pair.map((index) => grid.header[index] ?? ''));
  const isSideBySide =
    kinds.length >= 4 &&
    kinds.length % 2 === 0 &&
    kinds.every(({ isRolls }, place) => isRolls === (place % 2 === 0)) &&
    (grid.isHeadless || new Set(headers.map(([roll]) => fold(roll ?? ''))).size === 1);
  if (!isSideBySide) return grid;
  const rows = grid.rows.flatMap(({ number, cells }) =>
    pairs.map((pair) => ({ number, cells: pair.map((index) => cells[index] ?? '') })),
  );
  return { ...grid, header: headers[0] ?? [], rows };
}

/** The first column of numbers is the roll, and a lone column of words the result, whatever they are headed. */
function findColumns(list: List<Column>): void {
  const { columns } = list;
  const kinds = kindsOf(list.grid);
  const free = (): typeof kinds => kinds.filter(({ index }) => ![...columns.values()].includes(index));
  // "Result" may head the dice's.
  const isResultRolled = kinds.some(({ index, isRolls }) => isRolls && index === columns.get('result'));
  if (isResultRolled && free().some(({ isRolls }) => !isRolls)) columns.delete('result');
  const percent = free().find(({ index }) => /^\d+ ?%$/.test(list.grid.rows[0]?.cells[index] ?? ''));
  if (percent && !columns.has('chances')) columns.set('chances', percent.index);
  const [rolls] = free().filter(({ isRolls }) => isRolls);
  const [words, moreWords] = free().filter(({ isRolls }) => !isRolls);
  if (rolls && !columns.has('roll') && !columns.has('chances')) columns.set('roll', rolls.index);
  if (words && !moreWords && !columns.has('result')) columns.set('result', words.index);
  if (words) list.askFor(['result']);
}

/** Beside ranges or several dice, chances only repeat what those say. Beside lone numbers, the numbers only count the rows. */
function dropLesserWeight(list: List<Column>, dice: readonly Dice[]): void {
  const { columns } = list;
  if (!columns.has('roll') || list.filled('chances').length === 0) return;
  const rollsWeigh =
    columns.has('to') ||
    dice.some(({ count }) => count > 1) ||
    list.filled('roll').some((cell) => /\d\D+\d|\+/.test(cell));
  columns.delete(rollsWeigh ? 'chances' : 'roll');
}

function readRange(cell: string): Range {
  const range = rangeIn(cell.slice(0, LIMITS.name));
  if (range) return range;
  throw new Refusal(
    `${quote(cell)} is not a number or a range such as 2-4. If a spreadsheet made it a date, format that column as text.`,
  );
}

/** `title` is what comes before the header, which may name the dice. */
export function readColumns(grid: Grid, title: string, answers: Answers): Rows {
  const list = new List<Column>(stacked(grid), HEADINGS, answers);
  const { columns, faults, readings } = list;
  findColumns(list);
  const dice = diceIn(`${list.grid.header[columns.get('roll') ?? -1] ?? ''}\n${title}`);
  dropLesserWeight(list, dice);

  const listed: ListedRow[] = [];
  for (const row of list.rows()) {
    const before = faults.total;
    const words = joined(': ', list.cell(row, 'name'), list.cell(row, 'result'));
    const text = list.attempt(row, 'result', () => backfireText(words)) ?? '';
    const range = columns.has('roll')
      ? list.attempt(row, 'roll', () => readRange(joined('-', list.cell(row, 'roll'), list.cell(row, 'to'))))
      : undefined;
    const chances = list.field(row, 'chances', (cell) =>
      wholeNumber('chances', cell.replace(/ ?%$/, ''), { min: 1, max: LIMITS.chances }),
    );
    if (faults.total === before) listed.push({ text, range, chances });
  }
  return { listed, dice, readings, finish: (good) => list.finish(good) };
}
