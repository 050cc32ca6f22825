// Reads a spreadsheet that was saved as text, with commas, semicolons or tabs between its cells.

import { CsvError, parse } from '#csv-parse';
import { LIMITS } from '../../text/limits.js';
import { belowTitles, MOST_TITLE_ROWS, rowsOfUsualWidth } from './titles.js';
import type { Grid, GridOption, IsHeader } from './types.js';

const DELIMITERS = [',', ';', '\t'];
const LONGEST_HEADER = 5000;
export const AS_COLUMNS = 'Read as columns';
const SAMPLE_LENGTH = 100_000;
// Matches the quotation marks that the parser leaves on a cell with spaces after its closing quote.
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

/** Removes empty rows from the end of a file, since Excel can pad a sheet with a million of them. */
export function withoutPadding(text: string): string {
  let end = text.length - 1;
  while (end > 0 && ' \t\n,;'.includes(text.charAt(end))) end--;
  return text.slice(0, text.indexOf('\n', end) + 1 || undefined);
}

/** Reads the table that begins at `text`'s first row, whose number is `first`. */
function gridFrom(text: string, delimiter: string, first: number): Grid {
  const { rows, isWhole } = rowsOf(text, delimiter, LIMITS.rows + MOST_TITLE_ROWS + 2);
  return {
    delimiter,
    rows: rows.map((cells, offset) => ({ number: first + offset, cells })),
    misquoted: isWhole ? undefined : first + rows.length,
  };
}

/** True for a file that the bot wrote, until a spreadsheet saves it again. */
export function isOwnExport(text: string): boolean {
  return /^("name","level","type","range","duration","special","damage","description"(,"hidden")?|"chances","result")\n/.test(
    text,
  );
}

/** Finds a row of known headings. Each line is tried on its own, since a title may hold a stray quotation mark. */
export function delimitedUnderHeader(text: string, isHeader: IsHeader): GridOption | undefined {
  let start = 0;
  for (const [index, line] of text.split('\n', MOST_TITLE_ROWS).entries()) {
    const opening = text.slice(start, start + LONGEST_HEADER);
    const delimiter = DELIMITERS.find((each) => isHeader(rowsOf(opening, each, 1).rows[0] ?? []));
    if (delimiter) {
      const above = text.slice(0, start);
      const titles = rowsOf(above, delimiter, index + 1);
      const lines = titles.isWhole ? titles.rows.map((cells) => cells.join(' ')) : above.split('\n', index);
      const read = (): Grid => ({
        ...gridFrom(text.slice(start), delimiter, lines.length + 1),
        title: lines,
        isOwn: isOwnExport(text),
      });
      return { name: AS_COLUMNS, read };
    }
    start += line.length + 1;
  }
  return undefined;
}

/** For a file with no known headings, returns the delimiter that gives the most rows the same width. */
export function likeliestDelimiter(text: string): string | undefined {
  const [best] = DELIMITERS.toReversed()
    .map((delimiter) => ({
      delimiter,
      alike: rowsOfUsualWidth(rowsOf(text.slice(0, SAMPLE_LENGTH), delimiter, MOST_TITLE_ROWS).rows),
    }))
    .sort((a, b) => b.alike.length - a.alike.length || (b.alike[0]?.length ?? 0) - (a.alike[0]?.length ?? 0));
  return best?.alike.length ? best.delimiter : undefined;
}

export function delimitedBy(text: string, delimiter: string, isHeader: IsHeader): GridOption {
  return { name: AS_COLUMNS, read: () => belowTitles(gridFrom(text, delimiter, 1), isHeader) };
}
