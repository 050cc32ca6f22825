// A saved spreadsheet → its header and the rows below it.
import { isUtf8 } from 'node:buffer';
import Papa from 'papaparse';
import { Refusal } from '../../text/refusal.js';

const DELIMITERS = [',', ';', '\t'];
const LINES_BEFORE_HEADER = 100;
const LONGEST_HEADER = 5000;

export interface GridRow {
  /** As the spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
  readonly isMisquoted: boolean;
}

export interface Grid {
  readonly header: readonly string[];
  readonly rows: readonly GridRow[];
}

function decode(bytes: Uint8Array): string {
  if (bytes.includes(0) || !isUtf8(bytes)) {
    throw new Refusal(
      'That file is not UTF-8 text. In Excel, use Save As and choose “CSV UTF-8”; ' +
        'in Google Sheets, Download as CSV; in LibreOffice, Text CSV with the character set UTF-8.',
    );
  }
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}

/** Matches a cell in quotes, with any spaces around it, or else one that only begins with a quotation. */
function cellsWithQuotes(delimiter: string): RegExp {
  const plain = `[^"${delimiter}\\n]*`;
  const cell = `("[^"]*(?:""[^"]*)*") *|((?:"${plain}"${plain})+)`;
  return new RegExp(`(?<=^|[${delimiter}\\n]) *(?:${cell})(?=[${delimiter}\\n]|$)`, 'g');
}

function parse(text: string, delimiter: string, rows: number): Papa.ParseResult<string[]> {
  // Lists typed by hand have a space before a cell's opening quote, and cells such as: "Halt!" she cries.
  const strict = text.replace(
    cellsWithQuotes(delimiter),
    (_, quoted?: string, quoting: string = '') => quoted ?? `"${quoting.replaceAll('"', '""')}"`,
  );
  return Papa.parse<string[]>(strict, { delimiter, newline: '\n', preview: rows, fastMode: false });
}

/** Excel can pad a sheet with a million empty rows. */
function withoutPadding(text: string): string {
  let end = text.length - 1;
  while (end > 0 && ' \t\n,;'.includes(text.charAt(end))) end--;
  return text.slice(0, text.indexOf('\n', end) + 1 || undefined);
}

/**
 * The header decides the delimiter, and each line is tried on its own: counting commas, or parsing from the top,
 * would be fooled by titles and descriptions.
 */
export function readGrid(
  bytes: Uint8Array,
  isHeader: (cells: readonly string[]) => boolean,
  mostRows: number,
): Grid | undefined {
  const text = withoutPadding(decode(bytes));
  let start = 0;
  for (const line of text.split('\n', LINES_BEFORE_HEADER)) {
    const opening = text.slice(start, start + LONGEST_HEADER);
    const delimiter = DELIMITERS.find((each) => isHeader(parse(opening, each, 1).data[0] ?? []));
    if (delimiter) {
      const first = text.slice(0, start).replace(cellsWithQuotes(delimiter), '').split('\n').length;
      const { data, errors } = parse(text.slice(start), delimiter, mostRows + 1);
      const misquoted = new Set(errors.map(({ row }) => row));
      const rows = data.map((cells, index) => ({ number: first + index, cells, isMisquoted: misquoted.has(index) }));
      return { header: data[0] ?? [], rows: rows.slice(1) };
    }
    start += line.length + 1;
  }
  return undefined;
}
