// Checks a table's size, and turns its cells into plain text.

import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { figure } from '../../text/words.js';
import { hasSecretSection, withoutHtml } from '../html.js';
import type { Sheet } from './types.js';

function requireSize({ headings, rows }: Sheet): void {
  if ((headings ?? rows[0]?.cells ?? []).length > LIMITS.columns) {
    throw new Refusal(`That file has more than ${LIMITS.columns} columns. Delete those that are not needed.`);
  }
  if (rows.length > LIMITS.rows + Number(headings === undefined)) {
    throw new Refusal(`That list has more than ${figure(LIMITS.rows)} rows. Delete some, or empty rows between them.`);
  }
  for (const { number, cells } of rows) {
    const long = cells.findIndex((cell) => cell.length > LIMITS.cell);
    if (long < 0) continue;
    throw new Refusal(
      `Row ${number}, column ${long + 1} holds more than ${figure(LIMITS.cell)} characters, the most for a cell. ` +
        'Shorten it, or close its quotation marks.',
    );
  }
}

export function cleaned(sheet: Sheet): Sheet {
  requireSize(sheet);
  if (sheet.isOwn) return sheet;
  const secretive = sheet.rows.find(({ cells }) => cells.some(hasSecretSection));
  const doubts = secretive ? [`A GM’s secret section, as in row ${secretive.number}, is left out.`] : [];
  return {
    ...sheet,
    rows: sheet.rows.map(({ number, cells }) => ({ number, cells: cells.map(withoutHtml) })),
    doubts: [...(sheet.doubts ?? []), ...doubts],
  };
}
