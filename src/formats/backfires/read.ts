import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { figure } from '../../text/words.js';
import type { Answers } from '../grid/answers.js';
import { isOwnExport, readGrid, withoutPadding } from '../grid/grid.js';
import type { ListNotes } from '../grid/notes.js';
import { isJson } from '../json.js';
import { textOf } from '../text.js';
import { isHeader, isHeading, readColumns } from './columns.js';
import { readFoundry } from './foundry.js';
import { readLines } from './lines.js';
import { type Backfire, type Rows, requireDrawable, weighed } from './rolls.js';

export interface BackfireList {
  readonly rows: readonly Backfire[];
  readonly notes: ListNotes;
}

const THOUSANDS = / \d{1,3}(,\d{3})+\b/g;

/** A sentence has a space after its commas, and a spreadsheet's row has none. */
function isSpreadsheet(text: string): boolean {
  const opening = text.slice(0, LIMITS.cell);
  const grid = readGrid(opening, isHeader);
  if (!grid) return false;
  if (grid.delimiter === '|' || (!grid.isHeadless && isHeader(grid.header))) return true;
  const sample = opening.split('\n').filter((line) => line.trim());
  const parted = sample.filter((line) =>
    line.trim().replace(THOUSANDS, '').split(grid.delimiter, 2)[1]?.match(/^[^ ]/),
  );
  // Numbers with a tab after them are a book's lines, which may run on or have page numbers among them.
  return parted.length * 2 > sample.length && !(grid.isHeadless && grid.delimiter === '\t' && grid.header.length === 2);
}

function requireFewLines(text: string): void {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  if (lines > LIMITS.rows * 4)
    throw new Refusal(
      `That file has ${figure(lines)} lines, and a backfire table holds ${figure(LIMITS.backfires)} rows. Delete some.`,
    );
}

function rowsIn(text: string, answers: Answers): Rows {
  if (isJson(text)) return readFoundry(text, answers);
  if (!isOwnExport(text)) requireFewLines(text);
  const grid = isSpreadsheet(text) && readGrid(text, isHeader);
  if (!grid) return readLines(text, isHeading, answers);
  return readColumns(grid, text.split('\n', (grid.rows[0]?.number ?? 1) - 1).join('\n'), answers);
}

/** Reads a backfire table from lines, a spreadsheet, a Markdown table or a Foundry roll table. */
export function readBackfires(bytes: Uint8Array, answers: Answers = {}): BackfireList {
  const { listed, dice = [], readings, finish } = rowsIn(withoutPadding(textOf(bytes)), answers);
  const rows = weighed(listed, dice, readings);
  requireDrawable(rows);
  const notes = finish(rows.length);
  if (rows.length === 0) throw new Refusal('That has no rows. Write one backfire on each line.');
  return { rows, notes };
}
