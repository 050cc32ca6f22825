// Finds the backfire tables in a file, which unlike a spell list may be plain lines of text.

import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { formatNumber } from '../../text/words.js';
import { mostAre } from '../imports/columns.js';
import { AS_COLUMNS, delimitedBy, isOwnExport, likeliestDelimiter } from '../imports/delimited.js';
import { type OpenedFile, plainTablesIn } from '../imports/find-tables.js';
import type { GridOption } from '../imports/types.js';
import { isBackfireHeader, joinSideBySideColumns } from './columns.js';
import { tablesOfLines } from './lines.js';
import { rangeIn } from './ranges.js';

const THOUSANDS = / \d{1,3}(,\d{3})+\b/g;

/** Tells a spreadsheet from sentences that happen to hold commas, which have a space after them. */
function isSpreadsheet(text: string, delimiter: string): boolean {
  const sample = text
    .slice(0, LIMITS.cell)
    .split('\n')
    .filter((line) => line.trim());
  const rows = sample.map((line) => line.trim().replace(THOUSANDS, '').split(delimiter));
  // A number, a tab and then text is a line from a book, which may run on or have page numbers among it.
  const isFromBook = delimiter === '\t' && rangeIn(rows[0]?.[0] ?? '') && rows.every(({ length }) => length <= 2);
  return (
    !isFromBook &&
    mostAre(
      rows.map(([, second = '']) => second),
      (second) => /^[^ ]/.test(second),
    )
  );
}

function requireFewLines(text: string): void {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  if (lines <= LIMITS.rows * 4) return;
  throw new Refusal(
    `That file has ${formatNumber(lines)} lines, and a backfire table holds ${formatNumber(LIMITS.backfires)} rows. Delete some.`,
  );
}

/** Returns every way in which the file can be read, best guess first. */
export function backfireTablesIn(file: OpenedFile): GridOption[] {
  const inOneColumn = ({ name, read }: GridOption): GridOption => ({ name, read: () => joinSideBySideColumns(read()) });
  if ('text' in file && !isOwnExport(file.text)) requireFewLines(file.text);
  const tables = plainTablesIn(file, isBackfireHeader).map(inOneColumn);
  if (!('text' in file)) return tables;

  const { text } = file;
  // Splitting a long text into lines is slow, so that waits until the user chooses it.
  const asLines = { name: 'Read as lines of text', read: () => tablesOfLines(text)[0]?.read() ?? { rows: [] } };
  if (tables.length > 0) return tables[0]?.name === AS_COLUMNS ? tables : [...tables, asLines];
  const delimiter = likeliestDelimiter(text);
  if (!delimiter) return tablesOfLines(text);
  const asColumns = inOneColumn(delimitedBy(text, delimiter, isBackfireHeader));
  return isSpreadsheet(text, delimiter) ? [asColumns, asLines] : [...tablesOfLines(text), asColumns];
}
