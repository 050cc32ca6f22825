// From a grid's headings to what its columns mean.

import { LIMITS } from '../../text/limits.js';
import { cleanLine, fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import type { Grid } from './types.js';

/** Each meaning's other headings. One stands in only when the meaning itself, and those before it, head no column. */
export type Headings<Meaning extends string> = readonly (readonly [Meaning, ...others: string[]])[];
export type Columns<Meaning> = Map<Meaning, number>;

function headingOf(cell: string): string {
  return fold(cell.slice(0, LIMITS.name)).replace(/[^\p{L}\d]/gu, '');
}

export function columnsHeaded<Meaning extends string>(
  header: readonly string[],
  known: Headings<Meaning>,
): Columns<Meaning> {
  const headings = header.map(headingOf);
  const found: Columns<Meaning> = new Map();
  for (const names of known) {
    const heading = names.find((name) => headings.includes(name));
    if (heading) found.set(names[0], headings.indexOf(heading));
  }
  return found;
}

export function requireSingle(header: readonly string[], columns: Columns<string>): void {
  const headings = header.map(headingOf);
  for (const [meaning, index] of columns) {
    if (headings.includes(headings[index] ?? '', index + 1)) {
      throw new Refusal(`Two columns are headed ${meaning}. Rename or delete one.`);
    }
  }
}

export function headingReadings(header: readonly string[], columns: Columns<string>): string[] {
  return [...columns].flatMap(([meaning, index]) => {
    const heading = header[index] ?? '';
    return headingOf(heading) === meaning ? [] : `The column ${quote(cleanLine(heading))} is read as ${meaning}.`;
  });
}

export function unusedColumns({ header, rows }: Grid, columns: Columns<string>): string[] {
  const used = new Set(columns.values());
  return header.flatMap((cell, index) => {
    if (used.has(index)) return [];
    const heading = cleanLine(cell.slice(0, LIMITS.name));
    if (heading !== '') return heading;
    return rows.some(({ cells }) => cells[index]?.trim()) ? `column ${index + 1}, which has no heading` : [];
  });
}
