// A grid whose columns have meanings, read a row at a time. Faults and readings gather as it goes.

import { LIMITS } from '../../text/limits.js';
import { cleanLine, cleanLines, looksBlank, noLongerThan } from '../../text/names.js';
import { quote, Refusal, unlessRefused } from '../../text/refusal.js';
import { yesOrNo } from '../../text/words.js';
import { type Answers, type Questions, UnknownColumns } from './answers.js';
import {
  type Columns,
  columnsHeaded,
  type Headings,
  headingReadings,
  requireSingle,
  unusedColumns,
} from './columns.js';
import { Faults } from './faults.js';
import { type ListNotes, noteOnce, type Readings } from './notes.js';
import type { Grid, GridRow } from './types.js';
import { FORMULA } from './write.js';

const BLANK = /^([-–—]|n\/a|none)?$/i;

/** A message holds four menus and a row of buttons. */
const MOST_QUESTIONS = 4;

function opening(cell: string): string {
  return cleanLine(cell.trim().slice(0, LIMITS.note));
}

/** A column of ticks: yes or no in any of their words, an x, or the column's own name. */
export function readFlag(column: string, cell: string): boolean {
  const isSet = ['x', column].includes(cell.toLowerCase()) || yesOrNo(cell);
  if (isSet !== undefined) return isSet;
  throw new Refusal(`${column} must be true, false or empty, not ${quote(cell)}.`);
}

export class List<Meaning extends string> {
  readonly columns: Columns<Meaning>;
  readonly readings: Readings = new Map();
  readonly faults: Faults = new Faults();
  private readonly filledRows: readonly GridRow[];

  constructor(
    readonly grid: Grid,
    known: Headings<Meaning>,
    private readonly answers: Answers,
  ) {
    const header = grid.header.join();
    this.filledRows = grid.rows.filter(
      ({ cells }) => cells.some((cell) => cleanLines(cell)) && cells.join() !== header,
    );
    this.columns = columnsHeaded(grid.header, known);
    requireSingle(grid.header, this.columns);
    for (const [meaning] of known) {
      const answer = answers.columns?.[meaning];
      if (typeof answer === 'number') this.columns.set(meaning, answer);
    }
  }

  /** The columns that hold something, and have no meaning yet. */
  private freeColumns(): Questions['columns'] {
    const used = new Set(this.columns.values());
    return this.grid.header.flatMap((heading, index) => {
      const sample = this.filledRows.find(({ cells }) => cells[index]?.trim())?.cells[index];
      if (used.has(index) || sample === undefined) return [];
      return { index, heading: opening(heading) || `Column ${index + 1}`, sample: opening(sample) };
    });
  }

  /** Asks, once, when a `needed` meaning has no column or the reader `isUnsure`. Then it asks for the `wanted` too. */
  askFor(needed: readonly Meaning[], wanted: readonly Meaning[] = [], isUnsure: boolean = false): void {
    const open = [...needed, ...wanted]
      .filter((meaning) => !this.columns.has(meaning))
      .map((meaning) => ({ meaning, isNeeded: needed.includes(meaning) }));
    if (this.answers.columns || !open.some(({ isNeeded }) => isNeeded || isUnsure)) return;
    const columns = this.freeColumns();
    if (columns.length === 0) return;
    throw new UnknownColumns({
      open: open.slice(0, MOST_QUESTIONS),
      columns,
      isHeadless: this.grid.isHeadless === true,
    });
  }

  /** Those that fit the header. Each of the others is a fault. */
  *rows(): Generator<GridRow> {
    const { header, misquoted, isOwn } = this.grid;
    for (const row of this.filledRows) {
      if (
        !isOwn &&
        row === this.filledRows.at(-1) &&
        row.cells.some((cell, index) => index < 2 && /^\s*totals?:?\s*$/i.test(cell))
      ) {
        noteOnce(this.readings, 'total', `Row ${row.number} is taken for a total, and passed over.`);
      } else if (row.cells.slice(header.length).some((cell) => /[^\s,;]/.test(cell))) {
        const fix = 'Put quotation marks around text with separators in it.';
        this.faults.add(row.number, undefined, `It has more cells than the header. ${fix}`);
      } else yield row;
    }
    if (!misquoted) return;
    const fix = 'Quote the whole cell, and write each " in it as "".';
    this.faults.add(misquoted, undefined, `A quotation mark is not closed, so nothing below it was read. ${fix}`);
  }

  cell({ cells }: GridRow, meaning: Meaning): string {
    const value = cleanLines(cells[this.columns.get(meaning) ?? -1] ?? '');
    return value.startsWith("'") && FORMULA.test(value) ? value.slice(1) : value;
  }

  /** A column's cells that are not blank. */
  filled(meaning: Meaning): string[] {
    return this.filledRows.map((row) => this.cell(row, meaning)).filter((cell) => !BLANK.test(cell));
  }

  /** Nothing, for a cell that is blank or a fault. */
  field<T>(row: GridRow, meaning: Meaning, read: (text: string) => T): T | undefined {
    const text = this.cell(row, meaning);
    return BLANK.test(text) ? undefined : this.attempt(row, meaning, () => read(text));
  }

  name(row: GridRow, meaning: Meaning): string {
    const name = cleanLine(this.cell(row, meaning));
    if (looksBlank(name)) this.faults.add(row.number, meaning, 'It is empty. Give a name, or delete the row.');
    this.attempt(row, meaning, () => noLongerThan('The name', name, LIMITS.name));
    return name;
  }

  attempt<T>(row: GridRow, place: string, read: () => T, fix: string = ''): T | undefined {
    return unlessRefused(read, ({ message }) => void this.faults.add(row.number, place, message + fix));
  }

  /** `good` is how many rows were read without fault. */
  finish(good: number): ListNotes {
    const { grid, columns, readings, faults } = this;
    const notes = {
      readings: [...(grid.isHeadless ? [] : headingReadings(grid.header, columns)), ...readings.values()],
      ignoredColumns: unusedColumns(grid, columns),
    };
    return faults.settle(notes, good, this.answers.skipsFaults);
  }
}
