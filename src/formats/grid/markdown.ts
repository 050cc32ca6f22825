// The tables in a Markdown text, as one grid.

import { LIMITS } from '../../text/limits.js';
import { withoutHtml } from '../html.js';
import type { Grid } from './grid.js';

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
    .map((cell) => withoutHtml(withoutMarkdown(cell.trim().slice(0, LIMITS.cell))));
}

/** Nothing, when it has none. `title` is all that comes before the first. */
export function readMarkdown(text: string): { grid: Grid; title: string } | undefined {
  const lines = text.split('\n');
  const isRule = (line: string = ''): boolean =>
    line.includes('|') && line.length < LIMITS.cell && RULE.test(line.replace(/\s+/g, ' '));
  const first = lines.findIndex((line, index) => line.includes('|') && isRule(lines[index + 1]));
  if (first < 0) return undefined;
  const rows = lines.flatMap((line, index) =>
    index > first && line.includes('|') && !isRule(line) && !isRule(lines[index + 1])
      ? { number: index + 1, cells: cellsOf(line) }
      : [],
  );
  return {
    grid: { delimiter: '|', header: cellsOf(lines[first] ?? ''), rows },
    title: lines.slice(0, first).join('\n'),
  };
}
