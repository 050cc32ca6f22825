// Finds the tables in a user's file, whatever its format.

import { LIMITS } from '../../text/limits.js';
import { cleanLine } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { count, joined } from '../../text/words.js';
import { isJson, parseJson } from '../json.js';
import { textOf } from '../text.js';
import { delimitedBy, delimitedUnderHeader, likeliestDelimiter, withoutPadding } from './delimited.js';
import { listsInJson } from './json-lists.js';
import { tablesOnPage } from './page.js';
import type { Grid, GridOption, IsHeader } from './types.js';
import { gridsOfWorkbook, isZip } from './workbook.js';

const MOST_TABLES = 200;

/** A file that has been opened, but whose tables have not been chosen from. */
export type OpenedFile = { readonly grids: readonly Grid[] } | { readonly json: unknown } | { readonly text: string };

export async function openFile(bytes: Uint8Array, isHeader: IsHeader): Promise<OpenedFile> {
  if (isZip(bytes)) return { grids: await gridsOfWorkbook(bytes, isHeader) };
  const text = textOf(bytes);
  return isJson(text) ? { json: parseJson(text) } : { text: withoutPadding(text) };
}

/** Offers a file's tables to choose from. The longest of those with known headings comes first, as the best guess. */
export function optionsFor(grids: readonly Grid[], isHeader: IsHeader): GridOption[] {
  const headingsOf = ({ headings, rows }: Grid): readonly string[] => headings ?? rows[0]?.cells ?? [];
  const doubts = grids.length > 1 ? ['The file has several tables. Only the one in the Table menu is imported.'] : [];
  return grids
    .map((grid) => ({ grid, isKnown: Number(isHeader(headingsOf(grid))) }))
    .sort((a, b) => b.isKnown - a.isKnown || b.grid.rows.length - a.grid.rows.length)
    .slice(0, MOST_TABLES)
    .map(({ grid }) => {
      const label = grid.title?.[0]?.replace(/^#+ */, '') || headingsOf(grid).join(', ');
      const rows = grid.rows.length - Number(grid.headings === undefined);
      return {
        name: joined(
          ', ',
          cleanLine(label.slice(0, LIMITS.name)),
          grid.isJoined && 'and those like it',
          count(rows, 'row'),
        ),
        read: () => ({ ...grid, doubts: [...doubts, ...(grid.doubts ?? [])] }),
      };
    });
}

/** Returns the tables that a file plainly has, best guess first. Text with no known headings has none. */
export function plainTablesIn(file: OpenedFile, isHeader: IsHeader): GridOption[] {
  if (!('text' in file)) return optionsFor('json' in file ? listsInJson(file.json) : file.grids, isHeader);
  // A spreadsheet comes first, since one of its cells may hold a table.
  const spreadsheet = delimitedUnderHeader(file.text, (cells) => !cells[0]?.includes('|') && isHeader(cells));
  return spreadsheet ? [spreadsheet] : optionsFor(tablesOnPage(file.text, isHeader), isHeader);
}

/** Returns the tables of a file that has to be in columns. `fix` says which headings to add, if it has none. */
export function tablesIn(file: OpenedFile, isHeader: IsHeader, fix: string): GridOption[] {
  const tables = plainTablesIn(file, isHeader);
  if (tables.length > 0) return tables;
  const text = 'text' in file ? file.text : '';
  const delimiter = likeliestDelimiter(text);
  if (delimiter) return [delimitedBy(text, delimiter, isHeader)];
  const firstRow = cleanLine(text.match(/[^\s,;].{0,200}/)?.[0] ?? '');
  const start = firstRow ? `: the file starts with ${quote(firstRow)}` : '';
  throw new Refusal(`I found no header row, and no columns${start}. ${fix}`);
}
