import { type Options, stringify } from '#csv-stringify';

// A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
export const FORMULA = /^'*[=+\-@＝＋－＠]/;

const FOR_EXCEL: Options = {
  record_delimiter: 'windows',
  quoted_string: true,
  cast: { string: (text) => (FORMULA.test(text) ? `'${text}` : text), boolean: String },
};

/**
 * CSV that Excel opens with accents intact (hence the byte-order mark) and no live formula. It comes a row at a time,
 * since a full list is tens of megabytes.
 */
export function* writeGrid<Row>(columns: readonly (keyof Row)[], rows: readonly Row[]): Generator<string> {
  yield stringify([columns], { ...FOR_EXCEL, bom: true });
  for (const row of rows) yield stringify([columns.map((column) => row[column])], FOR_EXCEL);
}
