// The tables in a Markdown text, as one grid.

import { LIMITS } from '../../text/limits.js';
import type { Grid, GridRow } from './types.js';

const RULE = /^ *\|? *:?-+:? *(\| *:?-+:? *)*\|? *$/;

function withoutMarkdown(cell: string): string {
  return cell
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/(?<![\\\w])(\*{1,3}|_{1,3}|~~|`)(?=\S)(.{1,1000}?)(?<=[^\s\\])\1(?!\w)/g, '$2')
    .replace(/\\([^\w\s])/g, '$1');
}

function cellsOf(line: string): string[] {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/, LIMITS.columns)
    .map((cell) => withoutMarkdown(cell.trim().slice(0, LIMITS.cell + 1)));
}

function isRule(line: string = ''): boolean {
  return line.includes('|') && line.length < LIMITS.cell && RULE.test(line.replace(/\s+/g, ' '));
}

/** Tables under one header are one grid. Of several, it is one whose header is known, or else the longest. */
export function readMarkdown(text: string, isHeader: (cells: readonly string[]) => boolean): Grid | undefined {
  const lines = text.split('\n', LIMITS.rows * 2);
  const grids = new Map<string, Grid & { rows: GridRow[] }>();
  let rows: GridRow[] | undefined;
  for (const [index, line] of lines.entries()) {
    if (!line.includes('|') || isRule(line)) continue;
    if (isRule(lines[index + 1])) {
      const header = cellsOf(line);
      const grid = grids.get(header.join()) ?? { delimiter: '|', header, rows: [] };
      grids.set(header.join(), grid);
      rows = grid.rows;
    } else rows?.push({ number: index + 1, cells: cellsOf(line) });
  }
  return [...grids.values()].sort(
    (a, b) => Number(isHeader(b.header)) - Number(isHeader(a.header)) || b.rows.length - a.rows.length,
  )[0];
}
