// Works out what the columns of a backfire table mean.

import { LIMITS } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { columnsHeaded, type Headings, mostAre, SAMPLED_ROWS } from '../imports/columns.js';
import type { FilledColumn, ListReader } from '../imports/list.js';
import type { Grid } from '../imports/types.js';
import { diceNamedIn, isOnlyDice } from './dice.js';
import { rangeIn, rangesIn } from './ranges.js';
import { weightIn } from './weights.js';

export const BACKFIRE_HEADINGS = [
  ['roll', 'range', 'dice', 'die', 'number', 'no', 'd', 'from', 'min', 'low'],
  ['to', 'max', 'high'],
  ['weight', 'chances', 'chance', 'probability', 'odds'],
  ['result', 'text', 'effect', 'description', 'backfire', 'mishap', 'outcome', 'whathappens'],
  ['name', 'title'],
] as const satisfies Headings<string>;

export type BackfireColumn = (typeof BACKFIRE_HEADINGS)[number][0];

/** A spreadsheet turns a range such as 2-4 into a date. */
const DATE = /^(\d{1,2}[-.]\p{L}{3,4}\.?(-\d+)?|\p{L}{3}-\d{1,2}|\d{1,4}[-/.]\d\d?[-/.]\d{2,4})$/u;

/** A sentence with a comma in it may hold one known word, so a row of several cells needs two. */
export function isBackfireHeader(cells: readonly string[]): boolean {
  const hasDice = cells.some((cell) => cell.length <= LIMITS.name && isOnlyDice(cell));
  return columnsHeaded(cells, BACKFIRE_HEADINGS).size + Number(hasDice) > 1;
}

/** As `isBackfireHeader`, but a lone column's one known word is enough. */
export function isFirstRowHeader(cells: readonly string[]): boolean {
  const [only = '', another] = cells;
  return another === undefined
    ? columnsHeaded(cells, BACKFIRE_HEADINGS).has('result') || isOnlyDice(only)
    : isBackfireHeader(cells);
}

function holdsNumbers({ cells }: Pick<FilledColumn, 'cells'>): boolean {
  const numbers = cells.filter((cell) => rangesIn(cell) ?? weightIn(cell) ?? DATE.test(cell));
  return numbers.length * 2 >= cells.length;
}

/** Books set a long table in pairs of columns, side by side. This puts the pairs under one another. */
export function joinSideBySideColumns(grid: Grid): Grid {
  const [first, ...rest] = grid.rows;
  if (!first || grid.headings) return grid;
  const filled = first.cells.slice(0, LIMITS.columns).flatMap((_, index) => {
    const cells = rest.slice(0, SAMPLED_ROWS).flatMap((row) => row.cells[index]?.slice(0, LIMITS.name).trim() || []);
    return cells.length > 0 ? { index, isNumbers: holdsNumbers({ cells }) } : [];
  });
  const pairs = filled.flatMap(({ index }, place) => (place % 2 ? [] : [[index, filled[place + 1]?.index ?? -1]]));
  const topCells = pairs.map(([index = 0]) => first.cells[index]?.trim() ?? '');
  const hasHeading = new Set(topCells.map(fold)).size === 1;
  const isSideBySide =
    filled.length >= 4 &&
    filled.length % 2 === 0 &&
    filled.every(({ isNumbers }, place) => isNumbers === (place % 2 === 0)) &&
    (hasHeading || topCells.every(rangeIn));
  if (!isSideBySide) return grid;
  const rows = pairs.flatMap((pair, place) =>
    (hasHeading && place > 0 ? rest : grid.rows).map(({ number, cells }) => ({
      number,
      cells: pair.map((index) => cells[index] ?? ''),
    })),
  );
  return { ...grid, rows };
}

/** Decides what a column of numbers means when its heading does not say, and whether that is beyond doubt. */
function meaningOfNumbers(
  { heading, cells }: FilledColumn,
  hasDice: boolean,
): { meaning: BackfireColumn; isSure: boolean } {
  if (diceNamedIn(heading).length > 0) return { meaning: 'roll', isSure: true };
  if (cells.some((cell) => !weightIn(cell) || /^0\d/.test(cell))) return { meaning: 'roll', isSure: true };
  if (cells.every((cell) => cell.endsWith('%'))) return { meaning: 'weight', isSure: true };
  const numbers = cells.map(Number);
  const distinct = new Set(numbers).size;
  if (!mostAre(cells, (cell) => rangeIn(cell) !== undefined) || distinct * 5 < cells.length * 4 - 1)
    return { meaning: 'weight', isSure: false };
  const [lowest, highest] = [Math.min(...numbers), Math.max(...numbers)];
  // Rolls start from their lowest and leave few gaps, while weights come in any order.
  const runsOn = numbers[0] === lowest && (highest - lowest < cells.length * 2 || cells.length === SAMPLED_ROWS);
  const isSure = hasDice || (runsOn && distinct === cells.length && (cells.length > 2 || heading === ''));
  return { meaning: runsOn || hasDice ? 'roll' : 'weight', isSure };
}

/** Beside ranges or named dice, weights only repeat what those say. Beside weights, lone numbers only count the rows. */
function keepRollsOrWeights(list: ListReader<BackfireColumn>, hasDice: boolean): void {
  const rolls = list.columnOf('roll');
  if (!rolls || !list.columnOf('weight')) return;
  const rollsDecide =
    list.columns.has('to') ||
    rolls.cells.some((cell) => !/^\d+\.?$/.test(cell)) ||
    ((hasDice || diceNamedIn(rolls.heading).length > 0) && rolls.cells[0] !== '1');
  list.columns.delete(rollsDecide ? 'weight' : 'roll');
}

/** Gives meanings to the columns whose headings are not known. `hasDice` is true when the table's title names dice. */
export function guessBackfireColumns(list: ListReader<BackfireColumn>, hasDice: boolean): void {
  const { columns, notes } = list;
  // "Result" may head the numbers that the dice give.
  const result = list.columnOf('result');
  if (result && holdsNumbers(result) && list.freeColumns.some((column) => !holdsNumbers(column)))
    columns.delete('result');
  // "Chance" may head ranges on percentile dice.
  if (list.columnOf('weight')?.cells.some((cell) => !weightIn(cell) && rangesIn(cell))) columns.delete('weight');

  for (const column of list.freeColumns.filter(holdsNumbers)) {
    const { meaning, isSure } = meaningOfNumbers(column, hasDice);
    if (columns.has(meaning) || (!isSure && (columns.has('roll') || columns.has('weight')))) continue;
    if (isSure) columns.set(meaning, column.index);
    else list.guess(meaning, column);
    if (!isSure) notes.doubt('numbers', `The numbers may be rolls or weights. I took them for ${meaning}s.`);
  }
  keepRollsOrWeights(list, hasDice);

  const words = list.freeColumns.filter((column) => !holdsNumbers(column));
  const [longest] = words.toSorted((a, b) => b.cells.join('').length - a.cells.join('').length);
  if (words.length === 1 && longest && !columns.has('result')) columns.set('result', longest.index);
  else list.guess('result', longest);
}
