// Reads the sheets of an .xlsx workbook.

import { type UnzipFileInfo, unzipSync } from 'fflate';
import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { beginsWith, SAVE_AS_CSV } from '../text.js';
import { belowTitles } from './titles.js';
import type { Grid, IsHeader } from './types.js';

export function isZip(bytes: Uint8Array): boolean {
  return beginsWith(bytes, [0x50, 0x4b, 0x03, 0x04]);
}

/** Returns the XML parts, and refuses by their declared sizes before unzipping more than the limit. */
function xmlParts(bytes: Uint8Array): Uint8Array[] {
  let size = 0;
  function filter({ name, originalSize }: UnzipFileInfo): boolean {
    if (!/\.(xml|rels)$/.test(name)) return false;
    size += originalSize;
    if (size <= LIMITS.workbookBytes) return true;
    throw new Refusal(`That workbook is too large to open. Save the one sheet that you need as CSV. ${SAVE_AS_CSV}`);
  }
  return Object.values(unzipSync(bytes, { filter }));
}

/** The library reads hidden rows and columns like any others, and does not say that they were hidden. */
function hidesAnything(part: Uint8Array): boolean {
  return /<(\w+:)?(row|col) [^<>]*hidden="(1|true)"/.test(new TextDecoder().decode(part));
}

function textOfCell(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // A spreadsheet's arithmetic leaves noise in the last digits, as in 0.07000000000000001.
  return String(typeof value === 'number' ? Number(value.toPrecision(14)) : (value ?? ''));
}

/** Returns the sheets that hold anything. Each one's title starts with the name on its tab. */
export async function gridsOfWorkbook(bytes: Uint8Array, isHeader: IsHeader): Promise<Grid[]> {
  const { default: readXlsxFile } = await import('read-excel-file/universal');
  try {
    const doubts = xmlParts(bytes).some(hidesAnything)
      ? ['The workbook has hidden rows or columns, which are read like the rest. Delete any that players must not see.']
      : [];
    const sheets = await readXlsxFile(new Blob([new Uint8Array(bytes)]));
    return sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => {
        const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map(textOfCell) }));
        return belowTitles({ rows, title: [`# ${sheet}`], doubts }, isHeader);
      });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`That is not a whole .xlsx workbook. Save it as .xlsx again, or as CSV. ${SAVE_AS_CSV}`);
  }
}
