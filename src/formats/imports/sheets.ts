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
import type { IsHeader, Sheet, SheetOption } from './types.js';
import { isZip, sheetsOfWorkbook } from './workbook.js';

const MOST_TABLES = 200;

/** A file that has been opened, but whose tables have not been chosen from. */
export type OpenedFile = { readonly sheets: readonly Sheet[] } | { readonly json: unknown } | { readonly text: string };

export async function openFile(bytes: Uint8Array, isHeader: IsHeader): Promise<OpenedFile> {
  if (isZip(bytes)) return { sheets: await sheetsOfWorkbook(bytes, isHeader) };
  const text = textOf(bytes);
  return isJson(text) ? { json: parseJson(text) } : { text: withoutPadding(text) };
}

/** Offers a file's tables to choose from. The longest of those with known headings comes first, as the best guess. */
export function optionsFor(sheets: readonly Sheet[], isHeader: IsHeader): SheetOption[] {
  const headingsOf = ({ headings, rows }: Sheet): readonly string[] => headings ?? rows[0]?.cells ?? [];
  const doubts = sheets.length > 1 ? ['The file has several tables. Only the one in the Table menu is imported.'] : [];
  return sheets
    .map((sheet) => ({ sheet, isKnown: Number(isHeader(headingsOf(sheet))) }))
    .sort((a, b) => b.isKnown - a.isKnown || b.sheet.rows.length - a.sheet.rows.length)
    .slice(0, MOST_TABLES)
    .map(({ sheet }) => {
      const label = sheet.title?.[0]?.replace(/^#+ */, '') || headingsOf(sheet).join(', ');
      const rows = sheet.rows.length - Number(sheet.headings === undefined);
      return {
        name: joined(
          ', ',
          cleanLine(label.slice(0, LIMITS.name)),
          sheet.isJoined && 'and those like it',
          count(rows, 'row'),
        ),
        read: () => ({ ...sheet, doubts: [...doubts, ...(sheet.doubts ?? [])] }),
      };
    });
}

/** Returns the tables that a file plainly has, best guess first. Text with no known headings has none. */
export function plainTablesIn(file: OpenedFile, isHeader: IsHeader): SheetOption[] {
  if (!('text' in file)) return optionsFor('json' in file ? listsInJson(file.json) : file.sheets, isHeader);
  // A spreadsheet comes first, since one of its cells may hold a table.
  const spreadsheet = delimitedUnderHeader(file.text, (cells) => !cells[0]?.includes('|') && isHeader(cells));
  return spreadsheet ? [spreadsheet] : optionsFor(tablesOnPage(file.text, isHeader), isHeader);
}

/** Returns the tables of a file that has to be in columns. `fix` says which headings to add, if it has none. */
export function tablesIn(file: OpenedFile, isHeader: IsHeader, fix: string): SheetOption[] {
  const tables = plainTablesIn(file, isHeader);
  if (tables.length > 0) return tables;
  const text = 'text' in file ? file.text : '';
  const delimiter = likeliestDelimiter(text);
  if (delimiter) return [delimitedBy(text, delimiter, isHeader)];
  const firstRow = cleanLine(text.match(/[^\s,;].{0,200}/)?.[0] ?? '');
  const start = firstRow ? `: the file starts with ${quote(firstRow)}` : '';
  throw new Refusal(`I found no header row, and no columns${start}. ${fix}`);
}
