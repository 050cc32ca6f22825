// Finds where a table begins, below any lines of title.

import type { Grid, IsHeader } from './types.js';

export const MOST_TITLE_ROWS = 100;

type Cells = readonly string[];

function filledCount(cells: Cells): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}

/** Returns the rows that have the commonest number of cells, among those with several cells filled. */
export function rowsOfUsualWidth(rows: readonly Cells[]): Cells[] {
  const parted = rows.filter((cells) => filledCount(cells) > 1);
  const ofWidth = (width: number): Cells[] => parted.filter(({ length }) => length === width);
  return parted.map(({ length }) => ofWidth(length)).sort((a, b) => b.length - a.length)[0] ?? [];
}

/** Moves the rows above a table into its title. The table begins at known headings, or else at the first full row. */
export function belowTitles(grid: Grid, isHeader: IsHeader): Grid {
  const opening = grid.rows.slice(0, MOST_TITLE_ROWS).map(({ cells }) => cells);
  const usual = rowsOfUsualWidth(opening);
  const fullest = Math.max(...usual.map(filledCount));
  const start =
    [
      opening.findIndex(isHeader),
      opening.findIndex((cells) => usual.includes(cells) && filledCount(cells) * 2 > fullest),
      opening.findIndex((cells) => filledCount(cells) > 0),
    ].find((index) => index >= 0) ?? 0;
  const titles = opening.slice(0, start).map((cells) => cells.join(' '));
  return { ...grid, title: [...(grid.title ?? []), ...titles], rows: grid.rows.slice(start) };
}

/** True if a table's title or tab says that it is for GMs, or that it lists their characters. */
export function hasGmTitle({ title = [] }: Grid): boolean {
  return title.some((line) => /^#.*\b([gd]m|secrets?|hidden|spoilers?|npcs?|villains?|enemies|monsters)\b/i.test(line));
}
