// Checks a table's size, and turns its cells into plain text.

import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { formatNumber } from '../../text/words.js';
import { hasSecretSection, withoutHtml } from '../html.js';
import type { Grid } from './types.js';

function requireSize({ headings, rows }: Grid): void {
  if ((headings ?? rows[0]?.cells ?? []).length > LIMITS.columns) {
    throw new Refusal(`That file has more than ${LIMITS.columns} columns. Delete those that are not needed.`);
  }
  if (rows.length > LIMITS.rows + Number(headings === undefined)) {
    throw new Refusal(
      `That list has more than ${formatNumber(LIMITS.rows)} rows. Delete some, or empty rows between them.`,
    );
  }
  for (const { number, cells } of rows) {
    const long = cells.findIndex((cell) => cell.length > LIMITS.cell);
    if (long < 0) continue;
    throw new Refusal(
      `Row ${number}, column ${long + 1} holds more than ${formatNumber(LIMITS.cell)} characters, the most for a cell. ` +
        'Shorten it, or close its quotation marks.',
    );
  }
}

export function cleanGrid(grid: Grid): Grid {
  requireSize(grid);
  if (grid.isOwn) return grid;
  const secretive = grid.rows.find(({ cells }) => cells.some(hasSecretSection));
  const doubts = secretive ? [`A GM’s secret section, as in row ${secretive.number}, is left out.`] : [];
  return {
    ...grid,
    rows: grid.rows.map(({ number, cells }) => ({ number, cells: cells.map(withoutHtml) })),
    doubts: [...(grid.doubts ?? []), ...doubts],
  };
}
