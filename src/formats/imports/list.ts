// A table whose columns have meanings. It is read a row at a time, and collects faults and notes along the way.

import { LIMITS } from '../../text/limits.js';
import { cleanLine, cleanLines, looksBlank, noLongerThan } from '../../text/names.js';
import { quote, Refusal, unlessRefused } from '../../text/refusal.js';
import { listInWords, yesOrNo } from '../../text/words.js';
import { cleanGrid } from './cleaning.js';
import { type Columns, columnsHeaded, type Headings, headingKey, SAMPLED_ROWS, startsWithHeading } from './columns.js';
import { RowFaults } from './faults.js';
import { NeedsCorrection, ReadingNotes } from './notes.js';
import type { ColumnChoice, Corrections, Grid, GridOption, GridRow, IsHeader, ListReading } from './types.js';
import { FORMULA_START } from './write.js';

const BLANK = /^([-–—]|n\/a|none)?$/i;
const SPREADSHEET_ERROR = /^(#(DIV\/0|VALUE|REF|NAME|NUM|NULL|SPILL|CALC|ERROR)[!?]|#N\/A|Err:\d{3})$/;

/** What one kind of list, such as spells, calls its columns. */
export interface ColumnVocabulary<Meaning extends string> {
  readonly headings: Headings<Meaning>;
  readonly isHeader: IsHeader;
}

/** A column that holds something, with a sample of its filled cells to guess its meaning by. */
export interface FilledColumn {
  readonly index: number;
  readonly heading: string;
  readonly cells: readonly string[];
}

function opening(cell: string): string {
  return cleanLine(cell.trim().slice(0, LIMITS.note));
}

/** Reads a cell in a column of ticks: yes or no in any of their words, an x, or the column's own name. */
export function readFlag(column: string, cell: string): boolean {
  const isSet = ['x', '✓', column].includes(cell.toLowerCase()) || yesOrNo(cell);
  if (isSet !== undefined) return isSet;
  throw new Refusal(`${column} must be true, false or empty, not ${quote(cell)}.`);
}

export class ListReader<Meaning extends string> {
  readonly grid: Grid;
  readonly columns: Columns<Meaning>;
  readonly filledColumns: readonly FilledColumn[];
  readonly notes: ReadingNotes = new ReadingNotes();
  readonly faults: RowFaults = new RowFaults();
  private readonly hasHeading: boolean;
  private readonly header: readonly string[];
  private readonly filledRows: readonly GridRow[];
  private readonly guessed: Set<number> = new Set();

  constructor(
    private readonly tables: readonly GridOption[],
    private readonly vocabulary: ColumnVocabulary<Meaning>,
    private readonly corrections: Corrections,
  ) {
    const { headings: known, isHeader } = vocabulary;
    this.grid = cleanGrid(tables[corrections.table ?? 0]?.read() ?? { rows: [] });
    const { headings, rows, hasMarkedHeading, doubts = [] } = this.grid;
    for (const doubt of doubts) this.notes.doubt(doubt, doubt);

    const firstRow = rows[0]?.cells ?? [];
    const isKnown = hasMarkedHeading || isHeader(firstRow);
    this.hasHeading =
      !headings &&
      (corrections.hasHeading ?? (isKnown || columnsHeaded(firstRow, known).size > 0 || startsWithHeading(rows)));
    if (this.hasHeading && !isKnown)
      this.notes.doubt('heading', `The first row, ${quote(opening(firstRow.join(' ')))}, is taken for a heading.`);
    this.header = headings ?? (this.hasHeading ? firstRow : firstRow.map(() => ''));

    const repeatedHeader = this.hasHeading ? firstRow.join() : undefined;
    this.filledRows = rows.filter(({ cells }) => cells.some(cleanLines) && cells.join() !== repeatedHeader);
    this.filledColumns = this.findFilledColumns();
    const chosen = corrections.columns;
    this.columns = chosen
      ? new Map(known.flatMap(([meaning]) => (chosen[meaning] === undefined ? [] : [[meaning, chosen[meaning]]])))
      : columnsHeaded(this.header, known);
  }

  private findFilledColumns(): FilledColumn[] {
    const samples: string[][] = [];
    for (const { cells } of this.filledRows) {
      for (const [index, cell] of cells.slice(0, LIMITS.columns).entries()) {
        samples[index] ??= [];
        if (samples[index].length < SAMPLED_ROWS && /[^\s,;]/.test(cell)) samples[index].push(opening(cell));
      }
    }
    // A few rows that are too long are faults, but where most are, the header is what falls short.
    const isUsual = (cells: readonly string[]): boolean =>
      cells.length * 2 > Math.min(this.filledRows.length, SAMPLED_ROWS);
    return samples.flatMap((cells, index) =>
      cells.length > 0 && (index < this.header.length || isUsual(cells))
        ? { index, heading: opening(this.header[index] ?? ''), cells }
        : [],
    );
  }

  /** The columns that hold something, and have no meaning yet. */
  get freeColumns(): FilledColumn[] {
    const used = new Set(this.columns.values());
    return this.filledColumns.filter(({ index }) => !used.has(index));
  }

  columnOf(meaning: Meaning): FilledColumn | undefined {
    return this.filledColumns.find(({ index }) => index === this.columns.get(meaning));
  }

  /** Gives `meaning` to a column because of what the column holds, unless another column has that meaning already. */
  guess(meaning: Meaning, column: FilledColumn | undefined): void {
    if (!column || this.columns.has(meaning)) return;
    this.columns.set(meaning, column.index);
    this.guessed.add(column.index);
  }

  requireColumns(...meanings: Meaning[]): void {
    const missing = meanings.filter((meaning) => !this.columns.has(meaning));
    if (missing.length > 0) throw new NeedsCorrection(`Choose which column holds the ${listInWords(missing, 'and')}.`);
  }

  /** Yields the rows that fit the header, and notes each of the others as a fault. */
  *rows(): Generator<GridRow> {
    const { misquoted, isOwn } = this.grid;
    const width = Math.max(this.header.length, (this.filledColumns.at(-1)?.index ?? 0) + 1);
    for (const row of this.filledRows) {
      const isLast = row === this.filledRows.at(-1);
      if (isLast && !isOwn && row.cells.slice(0, 2).some((cell) => /^\s*totals?:?\s*$/i.test(cell))) {
        this.notes.doubt('total', `Row ${row.number} is taken for a total, and left out.`);
      } else if (row.cells.slice(width).some((cell) => /[^\s,;]/.test(cell))) {
        const fix = 'Put quotation marks around text with separators in it.';
        this.faults.add(row.number, undefined, `It has more cells than the header. ${fix}`);
      } else if (isOwn || !this.notesErrorIn(row)) yield row;
    }
    if (!misquoted) return;
    const fix = 'Quote the whole cell, and write each " in it as "".';
    this.faults.add(misquoted, undefined, `A quotation mark is not closed, so nothing below it was read. ${fix}`);
  }

  /** Notes a fault if a formula has failed in one of the row's used cells, and says whether one had. */
  private notesErrorIn({ number, cells }: GridRow): boolean {
    for (const [meaning, index] of this.columns) {
      const cell = cells[index]?.trim() ?? '';
      if (!SPREADSHEET_ERROR.test(cell)) continue;
      this.faults.add(number, meaning, `${quote(cell)} is a spreadsheet’s error. Mend its formula, or type the value.`);
      return true;
    }
    return false;
  }

  cell({ cells }: GridRow, meaning: Meaning): string {
    const value = cleanLines(cells[this.columns.get(meaning) ?? -1] ?? '');
    return value.startsWith("'") && FORMULA_START.test(value) ? value.slice(1) : value;
  }

  /** Returns all of a column's cells that are not blank. */
  filled(meaning: Meaning): string[] {
    return this.filledRows.map((row) => this.cell(row, meaning)).filter((cell) => !BLANK.test(cell));
  }

  /** Reads one cell with `read`. It returns undefined for a blank cell, and for one that is noted as a fault. */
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

  /** Runs `read`, and notes its refusal as a fault at `place` in the row. */
  attempt<T>(row: GridRow, place: string, read: () => T, fix: string = ''): T | undefined {
    return unlessRefused(read, ({ message }) => void this.faults.add(row.number, place, message + fix));
  }

  /** Notes that the lines above the table are left out, except headings, Excel's `sep=` and any that `isUnderstood`. */
  noteTitle(isUnderstood: (line: string) => boolean = () => false): void {
    const line = this.grid.title?.map(opening).find((each) => each && !/^(#|sep=)/.test(each) && !isUnderstood(each));
    const isNoted = line && this.grid.doubts?.some((doubt) => doubt.includes(quote(line)));
    if (line && !isNoted)
      this.notes.doubt('title', `What comes before the first row, such as ${quote(line)}, is left out.`);
  }

  private columnChoices(): ColumnChoice[] {
    const meanings = new Map(Array.from(this.columns, ([meaning, index]) => [index, meaning]));
    return this.filledColumns.map(({ index, heading, cells: [sample = ''] }) => ({
      index,
      heading: heading.slice(0, LIMITS.name) || `Column ${index + 1}`,
      sample,
      meaning: meanings.get(index),
      isInDoubt: !meanings.has(index) || this.guessed.has(index),
    }));
  }

  /** Runs `readRows`, and returns its rows with all that the preview needs. */
  finish<Row>(readRows: () => Row[]): ListReading<Row> {
    const { notes, faults, corrections } = this;
    let [rows, question]: [Row[], string?] = [[]];
    try {
      rows = readRows();
    } catch (error) {
      if (!(error instanceof NeedsCorrection)) throw error;
      question = error.message;
    }
    const columns = this.columnChoices();
    for (const { index, heading, meaning } of columns) {
      if (meaning && this.hasHeading && this.header[index] && headingKey(heading) !== meaning)
        notes.explain(`column ${index}`, `The column ${quote(heading)} is read as ${meaning}.`);
    }
    const layout = {
      tables: this.tables.map(({ name }) => name),
      table: corrections.table ?? 0,
      hasHeading: this.grid.headings ? undefined : this.hasHeading,
      meanings: this.vocabulary.headings.map(([meaning]) => meaning),
      columns,
    };
    const ignoredColumns = columns.flatMap(({ heading, meaning }) => (meaning ? [] : heading));
    const review = {
      isCertain: !question && !notes.hasDoubts && faults.total === 0 && !columns.some(({ isInDoubt }) => isInDoubt),
      question,
      layout,
      notes: { readings: notes.sentences, ignoredColumns, faultyRows: faults.faultyRows },
      faults: faults.report(),
    };
    return { rows, review };
  }
}
