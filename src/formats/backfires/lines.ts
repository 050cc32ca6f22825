// Reads a backfire table from lines of text, numbered or plain, which are often copied from a book.

import { LIMITS } from '../../text/limits.js';
import { quote } from '../../text/refusal.js';
import { hasSecretSection } from '../html.js';
import { isSentence, mostAre } from '../imports/columns.js';
import { optionsFor } from '../imports/find-tables.js';
import { ReadingNotes } from '../imports/notes.js';
import { withoutMarkdown } from '../imports/page.js';
import type { Grid, GridOption } from '../imports/types.js';
import { diceNamedIn } from './dice.js';
import type { TextLine } from './split-lines.js';
import { linesOf } from './split-lines.js';

/** The next row's number is looked for this many lines ahead, past lines that merely begin with a number. */
const LOOKED_AHEAD = 5;
const MOST_LINES_A_ROW = 12;

function followsOn(before: TextLine | undefined, line: TextLine | undefined): boolean {
  return before?.range !== undefined && line?.range?.from === before.range.to + 1;
}

/** Returns the lines that could start a row. A number alone can, when that row's text is on the next line. */
function possibleStarts(lines: readonly TextLine[]): TextLine[] {
  return lines.filter((line, index) => line.range && (line.text || (lines[index + 1] && !lines[index + 1]?.range)));
}

/** Decides whether the lines are numbered, since a plain line may begin with a number too, as "2 ravens arrive" does. */
function isNumbered(lines: readonly TextLine[], starts: readonly TextLine[]): boolean {
  if (starts.length * MOST_LINES_A_ROW < lines.length) return false;
  const [first] = starts;
  const isEveryLine = starts.length === lines.length;
  if (first?.isMarked && first === lines[0] && starts.length === 1 && !first.text) return true;
  if (first?.isMarked && (starts.slice(1, LOOKED_AHEAD).some(({ isMarked }) => isMarked) || isEveryLine)) return true;
  if (isEveryLine && starts.some(({ range }) => range?.from === 1)) return true;
  const runningOn = starts.filter((line, index) => followsOn(starts[index - 1], line)).length;
  const hasDice = lines.slice(0, first && lines.indexOf(first)).some(({ whole }) => diceNamedIn(whole).length > 0);
  return (
    starts.some((line) => followsOn(first, line)) &&
    (isEveryLine || hasDice || first?.range?.from === 1 || runningOn > 1)
  );
}

/** True for a line that begins with a number only because the row above wraps there, as in "3 days with a limp". */
function isWrapped(line: TextLine, above: TextLine | undefined, upcoming: readonly TextLine[]): boolean {
  if (line.isMarked || !above) return false;
  const isMidSentence = /^\p{Ll}/u.test(line.text) && /^\p{Lu}/u.test(above.text);
  const hasRival = upcoming.some((next) => followsOn(above, next));
  if (!followsOn(above, line)) return isMidSentence || hasRival;
  return (
    !/[.!?]$/.test(above.text) && (hasRival ? !/^\p{Lu}/u.test(line.text) : isMidSentence && upcoming.length === 0)
  );
}

/** Takes the marks off a Markdown list's text, where it plainly has some. */
function shown(text: string): string {
  return /\*\*\S.*\*\*|\]\(|~~|\[\[/.test(text) && text.length <= LIMITS.backfire * 2 ? withoutMarkdown(text) : text;
}

function isDecoration({ whole }: TextLine): boolean {
  return /^(#{1,6} |[-=*_]{3,}$)/.test(whole);
}

/** A line that starts no row runs on from the row above, apart from a lone number, which is a page's. */
function numberedGrid(all: readonly TextLine[]): Grid {
  const lines = all.filter((line) => !isDecoration(line));
  const starts = possibleStarts(lines);
  const notes = new ReadingNotes();
  const rows: TextLine[] = [];
  let passed = 0;
  for (const [index, line] of lines.entries()) {
    const above = rows.at(-1);
    const mayStart = line === starts[passed];
    if (mayStart) passed++;
    const isAfterGap = line.number > (lines[index - 1]?.number ?? 0) + 1;
    if (mayStart && !isWrapped(line, above, starts.slice(passed, passed + LOOKED_AHEAD))) {
      rows.push(line);
    } else if (line.range && !line.text) {
      notes.doubt('page', `A number alone, as on line ${line.number}, is taken for a page number.`);
    } else if (above?.text && isAfterGap && passed === starts.length) {
      notes.doubt('after', `What comes after the last row, from ${quote(line.whole)} on, is left out.`);
      break;
    } else if (above) {
      if (above.text) notes.doubt('runs on', `A line such as line ${line.number} runs on from the row above.`);
      rows[rows.length - 1] = { ...above, text: `${above.text} ${line.whole}`.slice(0, LIMITS.cell) };
    }
  }
  // A first row that is alone in having a dash straight after its number, as in "6- Disaster", means "or less".
  const hasOpenBottom = /^[-–] $/.test(rows[0]?.mark ?? '') && rows.length > 1 && rows[1]?.mark !== rows[0]?.mark;
  return {
    headings: ['', ''],
    rows: rows.map(({ number, numbers, text }, index) => ({
      number,
      cells: [index === 0 && hasOpenBottom ? `≤${numbers}` : numbers, shown(text)],
    })),
    title: all.filter(({ number }) => number < (rows[0]?.number ?? 0)).map(({ whole }) => whole),
    doubts: notes.sentences,
  };
}

/** Returns the reasons to doubt that each line is one row, as likely as any other. */
function doubtsAboutPlain(all: readonly TextLine[], rows: readonly TextLine[]): string[] {
  const texts = rows.map(({ whole }) => whole);
  const hasFigure = (text: string): boolean => /\p{Nd}/u.test(text.replace(/\d*d\d+/gi, ''));
  const numbered = rows.filter(({ range }) => range);
  const figure =
    numbered.length > 1 || numbered[0]?.isMarked
      ? numbered[0]?.whole
      : mostAre(texts, hasFigure) && texts.find(hasFigure);
  const heading = all.find(({ number, whole }) => /^#+ /.test(whole) && number > (rows[0]?.number ?? 0));
  const odd = texts.slice(1).find((text) => text.endsWith(':') || (!isSentence(text) && mostAre(texts, isSentence)));
  return [
    figure && `Each line is as likely as any other, and the number in ${quote(figure)} is only part of its text.`,
    heading && `Headings such as ${quote(heading.whole)} are left out.`,
    odd && `Every line is a row, even ${quote(odd)}.`,
  ].filter((doubt) => typeof doubt === 'string');
}

/** A line that begins in the middle of a sentence runs on from the one above. */
function plainGrid(all: readonly TextLine[]): Grid {
  const lines = all.filter((line) => !isDecoration(line));
  const rows: TextLine[] = [];
  const hasSentences = lines.some(({ whole }) => isSentence(whole));
  for (const line of lines) {
    const above = rows.at(-1);
    if (hasSentences && above && /^\p{Lu}.*[\p{L},]$/u.test(above.whole) && /^\p{Ll}/u.test(line.whole))
      rows[rows.length - 1] = { ...above, whole: `${above.whole} ${line.whole}`.slice(0, LIMITS.cell) };
    else rows.push(line);
  }
  const runsOn = rows.length < lines.length ? ['A line that begins mid-sentence runs on from the row above.'] : [];
  return {
    rows: rows.map(({ number, whole }) => ({ number, cells: [shown(whole)] })),
    title: all.filter(({ number }) => number < (lines[0]?.number ?? 0)).map(({ whole }) => whole),
    doubts: [...doubtsAboutPlain(all, rows), ...runsOn],
  };
}

/** Splits a page wherever its numbering starts again below a title. */
function separateTables(lines: readonly TextLine[]): TextLine[][] {
  const tables: TextLine[][] = [[]];
  let first: TextLine | undefined;
  for (const [index, line] of lines.entries()) {
    const table = tables.at(-1) ?? [];
    const startsAgain =
      first?.range &&
      line.range &&
      line.range.from <= Math.max(first.range.from, 3) &&
      !lines[index - 1]?.range &&
      !followsOn(
        table.findLast(({ range }) => range),
        line,
      ) &&
      followsOn(
        line,
        lines.slice(index + 1, index + MOST_LINES_A_ROW).find(({ range }) => range),
      ) &&
      (table.findLast(({ range }) => range)?.range?.to ?? 0) >= line.range.to;
    if (startsAgain) {
      const heading = table.findLastIndex(({ range, whole }) => range || whole.startsWith('#'));
      tables.push([...table.splice(table[heading]?.range ? -1 : heading), line]);
    } else table.push(line);
    first ??= line.range && line;
  }
  return tables;
}

/** Returns the ways in which a text can be read as lines, best guess first. */
export function tablesOfLines(text: string): GridOption[] {
  const all = linesOf(text);
  const withSecrets = (grid: Grid): Grid =>
    hasSecretSection(text) ? { ...grid, doubts: [...(grid.doubts ?? []), 'A GM’s secret section is left out.'] } : grid;
  const plain = { name: 'Read each line as a row', read: () => withSecrets(plainGrid(all)) };
  const lines = all.filter((line) => !isDecoration(line));
  const starts = possibleStarts(lines);
  if (starts.length === 0) return [plain];
  const tables = separateTables(all);
  const numbered =
    tables.length > 1
      ? optionsFor(tables.map(numberedGrid).map(withSecrets), () => false)
      : [{ name: 'Read as numbered lines', read: () => withSecrets(numberedGrid(all)) }];
  return isNumbered(lines, starts) ? [...numbered, plain] : [plain, ...numbered];
}
