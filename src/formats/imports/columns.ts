// Works out what a table's columns mean from their headings, and whether it has headings at all.

import { LIMITS } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { withoutHtml } from '../html.js';
import type { GridRow } from './types.js';

/** Each meaning, followed by the other headings that stand for it, in order of preference. */
export type Headings<Meaning extends string> = readonly (readonly [Meaning, ...others: string[]])[];
export type Columns<Meaning> = Map<Meaning, number>;

export const SAMPLED_ROWS = 100;

export function headingKey(cell: string): string {
  return fold(cell.slice(0, LIMITS.name)).replace(/[^\p{L}\d]/gu, '');
}

export function columnsHeaded<Meaning extends string>(
  header: readonly string[],
  known: Headings<Meaning>,
): Columns<Meaning> {
  const headings = header.map(headingKey);
  const found: Columns<Meaning> = new Map();
  for (const names of known) {
    const heading = names.find((name) => headings.includes(name));
    if (heading) found.set(names[0], headings.indexOf(heading));
  }
  return found;
}

/** True if more than half of `cells` pass `test`. */
export function mostAre(cells: readonly string[], test: (cell: string) => boolean): boolean {
  return cells.filter((cell) => test(cell)).length * 2 > cells.length;
}

/** Matches a line that introduces a plain list, such as "Mishaps (2d6)" or "On a backfire:". */
const INTRODUCTION = /:$|\(\d*[dw][\d%]+\)$|^\d*[dw][\d%]+ \w+$|\btable$/i;

export const isSentence = (cell: string): boolean => /[.!?。]["”’)*]*$/.test(cell.slice(-9));
const hasLevel = (cell: string): boolean => /\d|\bcantrip\b/i.test(cell);
const namesDice = (cell: string): boolean => /^(roll )?\(?\d*[dw](\d|%|f\b)/i.test(cell);

/** Guesses whether the first row is a heading. A heading is short, and looks unlike the cells below it. */
export function startsWithHeading([first, ...rest]: readonly GridRow[]): boolean {
  const header = first?.cells.map((cell) => withoutHtml(cell.slice(0, LIMITS.cell)).trim()) ?? [];
  const sample = rest.slice(0, SAMPLED_ROWS).filter(({ cells }) => cells.join() !== first?.cells.join());
  const below = (column: number): string[] => sample.flatMap(({ cells }) => cells[column]?.trim() || []);
  const [only = ''] = header;
  if (header.length === 1) {
    const standsOut = INTRODUCTION.test(only) || (!isSentence(only) && mostAre(below(0), isSentence));
    return standsOut && only.length <= LIMITS.name && sample.length > 0;
  }
  return !header.some((cell, column) => {
    if (namesDice(cell) && cell.length <= LIMITS.name && !isSentence(cell)) return false;
    if (/^[-+−]?\d/.test(cell) || cell.length > LIMITS.note || below(column).includes(cell)) return true;
    return [isSentence, hasLevel].some((shape) => cell.length > 4 && shape(cell) && mostAre(below(column), shape));
  });
}
