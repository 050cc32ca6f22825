// Reads the sheets of an .xlsx workbook.

import { unzipSync } from 'fflate';
import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { beginsWith, SAVE_AS_CSV } from '../text.js';
import { belowTitles } from './titles.js';
import type { IsHeader, Sheet } from './types.js';

export function isZip(bytes: Uint8Array): boolean {
  return beginsWith(bytes, [0x50, 0x4b, 0x03, 0x04]);
}

/** The library unzips each part whole, so their sizes are added up first, without unzipping any. */
function requireSmallParts(bytes: Uint8Array): void {
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/\.(xml|rels)$/.test(name)) size += originalSize;
      return false;
    },
  });
  if (size <= LIMITS.workbookBytes) return;
  throw new Refusal(`That workbook is too large to open. Save the one sheet that you need as CSV. ${SAVE_AS_CSV}`);
}

function textOfCell(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // A spreadsheet's arithmetic leaves noise in the last digits, as in 0.07000000000000001.
  return String(typeof value === 'number' ? Number(value.toPrecision(14)) : (value ?? ''));
}

/** Returns the sheets that hold anything. Each one's title starts with the name on its tab. */
export async function sheetsOfWorkbook(bytes: Uint8Array, isHeader: IsHeader): Promise<Sheet[]> {
  const { default: readXlsxFile } = await import('read-excel-file/universal');
  try {
    requireSmallParts(bytes);
    const sheets = await readXlsxFile(new Blob([new Uint8Array(bytes)]));
    return sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => {
        const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map(textOfCell) }));
        return belowTitles({ rows, title: [`# ${sheet}`] }, isHeader);
      });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`That is not a whole .xlsx workbook. Save it as .xlsx again, or as CSV. ${SAVE_AS_CSV}`);
  }
}
