// Which column of a list holds what.
import { FACTOR_NAMES } from '../../engine/points/factors.js';
import { LIMITS } from '../../text/limits.js';
import { cleanLine, fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import type { Grid } from '../grid/grid.js';

export const COLUMNS = ['name', 'level', ...FACTOR_NAMES, 'damage', 'description', 'hidden'] as const;
export type Column = (typeof COLUMNS)[number];
export type Columns = ReadonlyMap<Column, number>;

/** Each stands in only when the proper heading, and those before it, are absent. */
const OTHER_HEADINGS: Partial<Record<Column, string[]>> = {
  name: ['spellname', 'spell', 'title', 'spelltitle'],
  level: ['spelllevel', 'lvl', 'spelllvl', 'lv', 'lev'],
  type: ['types'],
  special: ['specials'],
  damage: ['damagedice'],
  description: ['spelldescription', 'desc', 'descr', 'text', 'spelltext', 'effect', 'effects', 'details', 'summary'],
};

// A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
export const FORMULA = /^'*[=+\-@＝＋－＠]/;

function headingOf(cell: string): string {
  return fold(cell.slice(0, LIMITS.name)).replace(/[^\p{L}\d]/gu, '');
}

function find(headings: readonly string[]): Map<Column, number> {
  const found = new Map<Column, number>();
  for (const column of COLUMNS) {
    const heading = [column, ...(OTHER_HEADINGS[column] ?? [])].find((name) => headings.includes(name));
    if (heading) found.set(column, headings.indexOf(heading));
  }
  return found;
}

export function isHeader(cells: readonly string[]): boolean {
  const columns = find(cells.map(headingOf));
  return columns.has('name') && columns.size > 1;
}

export function columnsIn(header: readonly string[]): Map<Column, number> {
  const headings = header.map(headingOf);
  const columns = find(headings);
  for (const [column, index] of columns) {
    if (headings.includes(headings[index] ?? '', index + 1)) {
      throw new Refusal(`Two columns are headed ${column}. Rename or delete one.`);
    }
  }
  return columns;
}

export function headingReadings(header: readonly string[], columns: Columns): string[] {
  return [...columns].flatMap(([column, index]) => {
    const heading = header[index] ?? '';
    return headingOf(heading) === column ? [] : `The column ${quote(cleanLine(heading))} is read as ${column}.`;
  });
}

export function unusedColumns({ header, rows }: Grid, columns: Columns): string[] {
  const used = new Set(columns.values());
  return header.flatMap((cell, index) => {
    if (used.has(index)) return [];
    const heading = cleanLine(cell.slice(0, LIMITS.name));
    if (heading !== '') return heading;
    return rows.some(({ cells }) => cells[index]?.trim()) ? `column ${index + 1}, which has no heading` : [];
  });
}
