// Reads a backfire table, and works out the chance of each of its rows.

import { distributionOf } from '../../engine/dice/distribution.js';
import { readNotation } from '../../engine/dice/notation.js';
import { LIMITS } from '../../text/limits.js';
import { quote, Refusal, unlessRefused } from '../../text/refusal.js';
import { joined } from '../../text/words.js';
import { refuseIfCampaign } from '../campaigns/format.js';
import { openFile } from '../imports/find-tables.js';
import { ListReader } from '../imports/list.js';
import { NeedsCorrection } from '../imports/notes.js';
import type { Corrections, GridRow, ListReading } from '../imports/types.js';
import {
  BACKFIRE_HEADINGS,
  type BackfireColumn,
  guessBackfireColumns,
  isBackfireHeader,
  isFirstRowHeader,
} from './columns.js';
import { chooseDice, diceNamedIn, diceThatFit, EQUAL_NUMBERS, isOnlyDice, waysToDraw } from './dice.js';
import { backfireTablesIn } from './find.js';
import { type Range, rangesIn } from './ranges.js';
import { type Backfire, backfireText, requireFewBackfires } from './rows.js';
import { type Fraction, readWeight, wholeChances } from './weights.js';

/** The dice of a table whose rows are rolled for. */
export interface TableDice {
  /**
   * The dice that weigh the rows. It is empty when each number is equally likely, and left out while that is a
   * question.
   */
  chosen?: string;
  /** Dice that make exactly the rows' numbers, to offer when the file's own do not. */
  fitting?: string;
}

export interface BackfireList extends ListReading<Backfire> {
  /** Left out for a table that goes by weights. */
  readonly dice?: TableDice;
}

interface ListedRow {
  readonly text: string;
  readonly ranges?: readonly Range[];
  readonly weight?: Fraction;
}

/** One of a row's ranges. */
type RolledRow = Range & { readonly row: ListedRow };

const ONE: Fraction = { over: 1n, under: 1n };

function readRanges(cell: string): Range[] {
  const ranges = rangesIn(cell.slice(0, LIMITS.name));
  if (ranges) return ranges;
  throw new Refusal(
    `${quote(cell)} is not a number or a range such as 2-4. If a spreadsheet made it a date, format that column as text.`,
  );
}

function readRow(list: ListReader<BackfireColumn>, row: GridRow): ListedRow | undefined {
  const faultsBefore = list.faults.total;
  const words = joined(': ', ...new Set([list.cell(row, 'name'), list.cell(row, 'result')]));
  const text = list.attempt(row, 'result', () => backfireText(words)) ?? '';
  const numbers = joined(' to ', ...new Set([list.cell(row, 'roll'), list.cell(row, 'to')]));
  const ranges = list.columnOf('roll') && list.attempt(row, 'roll', () => readRanges(numbers));
  const weight = list.field(row, 'weight', readWeight);
  return list.faults.total > faultsBefore ? undefined : { text, ranges, weight };
}

function inOrderOfRolls(listed: readonly ListedRow[]): RolledRow[] {
  const rows = listed
    .flatMap((row) => row.ranges?.map((range) => ({ ...range, row })) ?? [])
    .sort((a, b) => a.from - b.from);
  for (const [index, { from, row }] of rows.entries()) {
    const before = rows[index - 1];
    if (!before || from > before.to) continue;
    throw new NeedsCorrection(
      `${from} is in two rows: ${quote(before.row.text)} and ${quote(row.text)}. Give each number to one row.`,
    );
  }
  return rows;
}

/** Rows with no numbers take the totals of their dice in order, if there is one row for each total. */
function numberedByDice(listed: readonly ListedRow[], dice: string): RolledRow[] {
  const totals = unlessRefused(() => [...distributionOf(readNotation(dice)).keys()]) ?? [];
  if (totals.length !== listed.length) {
    throw new NeedsCorrection(
      `The rows have no numbers, and are not one for each total of ${quote(dice)}. Say how they are drawn.`,
    );
  }
  return listed.map((row, index) => ({ row, from: totals[index] ?? 0, to: totals[index] ?? 0 }));
}

/** Leaves out the rows that can never be drawn. */
function drawable(
  list: ListReader<BackfireColumn>,
  rows: readonly { text: string }[],
  weights: readonly Fraction[],
): Backfire[] {
  const chances = wholeChances(weights);
  const all = rows.map(({ text }, index) => ({ text, chances: chances[index] ?? 0 }));
  const never = all.find((row) => row.chances === 0);
  if (never) list.notes.doubt('never', `Rows that can never be drawn, such as ${quote(never.text)}, are left out.`);
  const kept = all.filter((row) => row.chances > 0);
  if (kept.length === 0)
    throw new NeedsCorrection('None of those rows could ever be drawn. Check the numbers and the dice.');
  return kept;
}

function byWeight(list: ListReader<BackfireColumn>, listed: readonly ListedRow[]): Backfire[] {
  const cells = list.filled('weight');
  if (cells.length > 0 && listed.some(({ weight }) => !weight))
    list.notes.doubt('blank', 'A row with no weight counts as 1.');
  const weights = listed.map(({ weight = ONE }) => weight);
  const total = weights.reduce((sum, { over, under }) => sum + Number(over) / Number(under), 0);
  if (cells.some((cell) => cell.endsWith('%')) && Math.abs(total - 100) > 1) {
    list.notes.doubt('percent', `The percentages add up to ${Math.round(total)}, so they are taken as proportions.`);
  }
  return drawable(list, listed, weights);
}

/** Returns the dice that the heading of the numbers names, and then any that the title does. */
function diceNamedFor(list: ListReader<BackfireColumn>): string[] {
  const { heading = '' } = list.columnOf('roll') ?? ((list.filledColumns.length === 1 && list.filledColumns[0]) || {});
  const lines = [heading, ...(list.grid.title ?? []).slice(-5).toReversed()].map((line) =>
    line.slice(0, LIMITS.backfire),
  );
  const wordy = lines.find((line) => diceNamedIn(line).length > 0 && !isOnlyDice(line));
  if (wordy && wordy === heading) list.notes.doubt('wordy', `Of the heading ${quote(wordy)}, only the dice are read.`);
  else if (wordy && !isOnlyDice(heading)) list.notes.doubt('wordy', `The dice are taken from ${quote(wordy)}.`);
  const inHeading = diceNamedIn(heading);
  return inHeading.length > 0 ? inHeading : lines.flatMap(diceNamedIn);
}

/** Reads a backfire table from lines, a spreadsheet, a page's table, a JSON list or a Foundry roll table. */
export async function readBackfires(bytes: Uint8Array, corrections: Corrections = {}): Promise<BackfireList> {
  const file = await openFile(bytes, isBackfireHeader);
  if ('json' in file) refuseIfCampaign(file.json);
  // The schema library takes longer to load than most files take to read, so only JSON loads it.
  const foundry = 'json' in file ? (await import('./foundry.js')).foundryTable(file.json) : undefined;
  const tables = foundry ? [{ name: 'Foundry table', read: () => foundry.grid }] : backfireTablesIn(file);
  const list = new ListReader<BackfireColumn>(
    tables,
    { headings: BACKFIRE_HEADINGS, isHeader: isFirstRowHeader },
    corrections,
  );
  if (list.filledColumns.length === 0) throw new Refusal('That has no rows. Write one backfire on each line.');
  list.noteTitle(isOnlyDice);
  if (!corrections.columns) guessBackfireColumns(list, diceNamedIn(list.grid.title?.join('\n') ?? '').length > 0);

  let dice: TableDice | undefined;
  const reading = list.finish(() => {
    if (!list.columns.has('result') && !list.columns.has('name')) {
      throw new NeedsCorrection(
        'I found only numbers, and no results. Give each row its text, or choose the column that has it.',
      );
    }
    const listed = Array.from(list.rows()).flatMap((row) => readRow(list, row) ?? []);
    requireFewBackfires(listed.length);
    if (listed.length === 0 && list.faults.total === 0)
      throw new NeedsCorrection('That has no rows. Write one backfire on each line.');
    if (listed.length === 0) return [];
    const isNumbered = list.columnOf('roll') !== undefined;
    if (list.columnOf('weight') && !isNumbered) return byWeight(list, listed);

    const given = corrections.dice ?? foundry?.dice;
    const named = given === undefined ? diceNamedFor(list) : [];
    const rolledFor = isNumbered ? undefined : (given ?? named[0] ?? EQUAL_NUMBERS);
    dice = { chosen: rolledFor === EQUAL_NUMBERS ? EQUAL_NUMBERS : undefined };
    if (rolledFor === EQUAL_NUMBERS) return byWeight(list, listed);
    const rows = rolledFor === undefined ? inOrderOfRolls(listed) : numberedByDice(listed, rolledFor);
    dice.fitting = diceThatFit(rows);
    const chosen = given ?? chooseDice(named, rows, list.notes);
    const ways = waysToDraw(chosen, rows, list.notes);
    dice.chosen = chosen;
    const waysOfRows = new Map<ListedRow, bigint>();
    for (const [index, { row }] of rows.entries())
      waysOfRows.set(row, (waysOfRows.get(row) ?? 0n) + (ways[index] ?? 0n));
    return drawable(
      list,
      [...waysOfRows.keys()],
      Array.from(waysOfRows.values(), (over) => ({ over, under: 1n })),
    );
  });
  return { ...reading, dice };
}
