// A backfire table in columns: a spreadsheet, or a Markdown table.

import { LIMITS, wholeNumber } from '../../text/limits.js';
import { cleanLine, fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { joined } from '../../text/words.js';
import type { Answers } from '../grid/answers.js';
import { columnsHeaded, type Headings } from '../grid/columns.js';
import type { Grid } from '../grid/grid.js';
import { List } from '../grid/list.js';
import { backfireText, diceIn, type ListedRow, type Range, type Rows, rangeIn } from './rolls.js';

const HEADINGS = [
  ['roll', 'range', 'dice', 'die', 'number', 'no', 'd'],
  ['chances', 'weight', 'chance'],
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
  const free = kindsOf(list.grid).filter(({ index }) => ![...columns.values()].includes(index));
  const [rolls] = free.filter(({ isRolls }) => isRolls);
  const [words, moreWords] = free.filter(({ isRolls }) => !isRolls);
  if (rolls && !columns.has('roll') && !columns.has('chances')) columns.set('roll', rolls.index);
  if (words && !moreWords && !columns.has('result')) columns.set('result', words.index);
  if (words) list.askFor(['result']);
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
  // A d100 table's "Chance" is a percentage of what its numbers already say.
  if (columns.has('roll')) columns.delete('chances');

  const listed: ListedRow[] = [];
  for (const row of list.rows()) {
    const before = faults.total;
    const words = joined(': ', list.cell(row, 'name'), list.cell(row, 'result'));
    const text = list.attempt(row, 'result', () => backfireText(words)) ?? '';
    const range = columns.has('roll') ? list.attempt(row, 'roll', () => readRange(list.cell(row, 'roll'))) : undefined;
    const chances = list.field(row, 'chances', (cell) =>
      wholeNumber('chances', cell.replace(/ ?%$/, ''), { min: 1, max: LIMITS.chances }),
    );
    if (faults.total === before) listed.push({ text, range, chances });
  }
  const dice = diceIn(list.grid.header[columns.get('roll') ?? -1] ?? '') ?? diceIn(title);
  return { listed, dice, readings, finish: (good) => list.finish(good) };
}
