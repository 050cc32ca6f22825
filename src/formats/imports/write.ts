import { type Options, stringify } from '#csv-stringify';

// Matches a cell that a spreadsheet would run as a formula unless an apostrophe comes first.
export const FORMULA_START = /^'*[=+\-@＝＋－＠]/;

const FOR_EXCEL: Options = {
  record_delimiter: 'windows',
  quoted_string: true,
  cast: { string: (text) => (FORMULA_START.test(text) ? `'${text}` : text), boolean: String },
};

/**
 * Writes CSV that Excel opens with accents intact, thanks to the byte-order mark, and with no live formula. It yields a
 * row at a time, since a full list is tens of megabytes.
 */
export function* writeGrid<Row>(columns: readonly (keyof Row)[], rows: readonly Row[]): Generator<string> {
  yield stringify([columns], { ...FOR_EXCEL, bom: true });
  for (const row of rows) yield stringify([columns.map((column) => row[column])], FOR_EXCEL);
}
