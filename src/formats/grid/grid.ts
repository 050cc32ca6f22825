// A saved spreadsheet or a Markdown table → its header and the rows below it.

import { CsvError, parse } from '#csv-parse';
import { LIMITS } from '../../text/limits.js';
import { cleanLine } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { figure } from '../../text/words.js';
import { withoutHtml } from '../html.js';
import { readMarkdown } from './markdown.js';
import type { Grid } from './types.js';

const DELIMITERS = [',', ';', '\t'];
const LINES_BEFORE_HEADER = 100;
const LONGEST_HEADER = 5000;
const SAMPLE_LENGTH = 100_000;
// Left by the parser on a cell that has spaces after its closing quote, as lists typed by hand do.
const STILL_QUOTED = /^"(.*)" +$/s;

function rowsOf(text: string, delimiter: string, most: number): { rows: string[][]; isWhole: boolean } {
  const rows: string[][] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      to: most,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      // Whatever is past the last column allowed arrives as one cell, however many separators it holds.
      ignore_last_delimiters: LIMITS.columns + 1,
      on_record: (cells: string[]) => void rows.push(cells.map((cell) => cell.replace(STILL_QUOTED, '$1'))),
    });
    return { rows, isWhole: true };
  } catch (error) {
    if (error instanceof CsvError) return { rows, isWhole: false };
    throw error;
  }
}

/** Excel can pad a sheet with a million empty rows. */
export function withoutPadding(text: string): string {
  let end = text.length - 1;
  while (end > 0 && ' \t\n,;'.includes(text.charAt(end))) end--;
  return text.slice(0, text.indexOf('\n', end) + 1 || undefined);
}

function requireSize({ header, rows }: Grid): void {
  if (header.length > LIMITS.columns) {
    throw new Refusal(`That file has more than ${LIMITS.columns} columns. Delete those that are not needed.`);
  }
  if (rows.length > LIMITS.rows) {
    throw new Refusal(`That list has more than ${figure(LIMITS.rows)} rows. Delete some, or empty rows between them.`);
  }
  for (const { number, cells } of [{ number: (rows[0]?.number ?? 2) - 1, cells: header }, ...rows]) {
    const long = cells.findIndex((cell) => cell.length > LIMITS.cell);
    if (long < 0) continue;
    throw new Refusal(
      `Row ${number}, column ${long + 1} holds more than ${figure(LIMITS.cell)} characters, the most for a cell. ` +
        'Shorten it, or close its quotation marks.',
    );
  }
}

function withTextOfCells(grid: Grid): Grid {
  const rows = grid.rows.map(({ number, cells }) => ({ number, cells: cells.map(withoutHtml) }));
  return { ...grid, header: grid.header.map(withoutHtml), rows };
}

/** Each line is tried on its own, since parsing from the top would be fooled by titles. */
function underKnownHeader(text: string, isHeader: (cells: readonly string[]) => boolean): Grid | undefined {
  let start = 0;
  for (const [index, line] of text.split('\n', LINES_BEFORE_HEADER).entries()) {
    const opening = text.slice(start, start + LONGEST_HEADER);
    const delimiter = DELIMITERS.find((each) => isHeader(rowsOf(opening, each, 1).rows[0] ?? []));
    if (delimiter) {
      const titles = rowsOf(text.slice(0, start), delimiter, index + 1);
      return gridFrom(text.slice(start), delimiter, 1 + (titles.isWhole ? titles.rows.length : index));
    }
    start += line.length + 1;
  }
  return undefined;
}

/** `first` is the number of the text's first row, and `titles` how many rows come before its header. */
function gridFrom(text: string, delimiter: string, first: number, titles: number = 0): Grid {
  const { rows, isWhole } = rowsOf(text, delimiter, LIMITS.rows + titles + 2);
  return {
    delimiter,
    header: rows[titles] ?? [],
    rows: rows.map((cells, offset) => ({ number: first + offset, cells })).slice(titles + 1),
    misquoted: isWhole ? undefined : first + rows.length,
  };
}

const filledIn = (cells: readonly string[]): number => cells.filter((cell) => cell.trim() !== '').length;

/** How a delimiter parts the file's opening: the width that most rows have, and the first full row of that width. */
function shapeOf(text: string, delimiter: string): { delimiter: string; alike: number; width: number; titles: number } {
  const { rows } = rowsOf(text.slice(0, SAMPLE_LENGTH), delimiter, LINES_BEFORE_HEADER);
  const parted = rows.filter((cells) => filledIn(cells) > 1);
  const ofWidth = (width: number): string[][] => parted.filter(({ length }) => length === width);
  const [alike = []] = parted.map(({ length }) => ofWidth(length)).sort((a, b) => b.length - a.length);
  const fullest = Math.max(...alike.map(filledIn));
  const titles = rows.findIndex((cells) => alike.includes(cells) && filledIn(cells) * 2 > fullest);
  return { delimiter, alike: alike.length, width: alike[0]?.length ?? 0, titles };
}

/** A heading is short, and is no number, though it may be dice. */
function isData(cell: string): boolean {
  return /^\s*\d(?!\d*d\d)/i.test(cell) || withoutHtml(cell.slice(0, LIMITS.cell)).length > LIMITS.note;
}

/** For headings that mean nothing to the reader: the delimiter is the one that parts most rows alike. */
function byShape(text: string): Grid | undefined {
  const [shape] = DELIMITERS.toReversed()
    .map((delimiter) => shapeOf(text, delimiter))
    .sort((a, b) => b.alike - a.alike || b.width - a.width);
  if (!shape?.alike) return undefined;
  const grid = gridFrom(text, shape.delimiter, 1, shape.titles);
  if (!grid.header.some(isData)) return grid;
  return {
    ...grid,
    isHeadless: true,
    header: grid.header.map((_, index) => `Column ${index + 1}`),
    rows: [{ number: shape.titles + 1, cells: grid.header }, ...grid.rows],
  };
}

/** How the bot's own files begin until a spreadsheet saves them. Their text must come back exactly, tags and all. */
export function isOwnExport(text: string): boolean {
  return /^("name","level","type","range","duration","special","damage","description"(,"hidden")?|"chances","result")\n/.test(
    text,
  );
}

/** Nothing, for a text that has no columns. */
export function readGrid(whole: string, isHeader: (cells: readonly string[]) => boolean): Grid | undefined {
  const text = withoutPadding(whole);
  const grid = underKnownHeader(text, isHeader) ?? readMarkdown(text, isHeader) ?? byShape(text);
  if (!grid) return undefined;
  requireSize(grid);
  return isOwnExport(text) ? { ...grid, isOwn: true } : withTextOfCells(grid);
}

/** `fix` says which headings to add. */
export function noColumns(text: string, fix: string): Refusal {
  const firstRow = cleanLine(text.match(/[^\s,;].{0,200}/)?.[0] ?? '');
  const start = firstRow ? `: the file starts with ${quote(firstRow)}` : '';
  return new Refusal(`I found no header row, and no columns${start}. ${fix}`);
}
