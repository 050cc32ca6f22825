// A saved spreadsheet → its header and the rows below it.

import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '../../text/limits.js';
import { cleanLine } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { figure } from '../../text/words.js';
import { withoutHtml } from '../html.js';

const DELIMITERS = [',', ';', '\t'];
const LINES_BEFORE_HEADER = 100;
const LONGEST_HEADER = 5000;
// Left by the parser on a cell that has spaces after its closing quote, as lists typed by hand do.
const STILL_QUOTED = /^"(.*)" +$/s;

/** How the bot's own files begin until a spreadsheet saves them. Their text must come back exactly, tags and all. */
const OWN_EXPORT = /^"name","level","type","range","duration","special","damage","description"(,"hidden")?\n/;

export interface GridRow {
  /** As the spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Grid {
  readonly delimiter: string;
  readonly header: readonly string[];
  readonly rows: readonly GridRow[];
  /** The row whose opening quotation mark is never closed, so that the rest of the file is inside it. */
  readonly misquoted?: number;
}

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
function withoutPadding(text: string): string {
  let end = text.length - 1;
  while (end > 0 && ' \t\n,;'.includes(text.charAt(end))) end--;
  return text.slice(0, text.indexOf('\n', end) + 1 || undefined);
}

function requireSize({ header, rows }: Grid): void {
  if (header.length > LIMITS.columns) {
    throw new Refusal(`That file has more than ${LIMITS.columns} columns. Delete those that the spells do not need.`);
  }
  if (rows.length > LIMITS.rows) {
    throw new Refusal(
      `That list has more than ${figure(LIMITS.rows)} rows, and a spellbook holds ${figure(LIMITS.spells)} spells. Delete some rows.`,
    );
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

/**
 * The header decides the delimiter, and each line is tried on its own: counting commas, or parsing from the top,
 * would be fooled by titles and descriptions.
 */
export function readGrid(whole: string, isHeader: (cells: readonly string[]) => boolean): Grid {
  const text = withoutPadding(whole);
  const lines = text.split('\n', LINES_BEFORE_HEADER);
  let start = 0;
  for (const [index, line] of lines.entries()) {
    const opening = text.slice(start, start + LONGEST_HEADER);
    const delimiter = DELIMITERS.find((each) => isHeader(rowsOf(opening, each, 1).rows[0] ?? []));
    if (delimiter) {
      const titles = rowsOf(text.slice(0, start), delimiter, index + 1);
      const first = 1 + (titles.isWhole ? titles.rows.length : index);
      const { rows, isWhole } = rowsOf(text.slice(start), delimiter, LIMITS.rows + 2);
      const grid = {
        delimiter,
        header: rows[0] ?? [],
        rows: rows.map((cells, offset) => ({ number: first + offset, cells })).slice(1),
        misquoted: isWhole ? undefined : first + rows.length,
      };
      requireSize(grid);
      return OWN_EXPORT.test(text) ? grid : withTextOfCells(grid);
    }
    start += line.length + 1;
  }
  const firstRow = cleanLine(lines.find((line) => /[^\s,;]/.test(line))?.slice(0, LONGEST_HEADER) ?? '');
  throw new Refusal(
    `I found no header row${firstRow && `: the file starts with ${quote(firstRow)}`}. Add one that heads a column name, ` +
      'and others level, or type, range and duration. /spell export gives a file to start from.',
  );
}
