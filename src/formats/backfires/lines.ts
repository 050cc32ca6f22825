// A backfire table as lines of text, numbered or plain, often copied from a book.

import { LIMITS } from '../../text/limits.js';
import { cleanLine, looksBlank } from '../../text/names.js';
import { quote } from '../../text/refusal.js';
import { hasSecretSection, withoutHtml } from '../html.js';
import { Notes } from '../imports/notes.js';
import { withoutMarkdown } from '../imports/page.js';
import { optionsFor } from '../imports/sheets.js';
import type { Sheet, SheetOption } from '../imports/types.js';
import { diceNamedIn } from './dice.js';
import type { Range } from './ranges.js';
import { RANGE, rangeIn } from './ranges.js';

const NUMBERED = new RegExp(
  `^(?:[*_(\\[]+|\\| ?)?(${RANGE})(?:([.:)\\]*_]+)(?!\\d)|( ?[-–—,;] | ?\\|)|(?= |$))(.*?)\\|?$`,
  'is',
);
/** A second column of rows, set beside the first with spaces or tabs. */
const BESIDE =
  /(?<=[^\s\d])(?: {3,}(?=\d+(?:[-–]\d+)?[.:)]? )| *\t\s*(?=\d+(?:[-–]\d+)?[.:)]? *\t))|(?<=[.!?])(?= \d+[-–]\d+ \p{Lu})(?<=^\d+[-–]\d+ .{1,1000}) /u;
/** Where most rows begin so, "3 - 10 coins vanish" is row 3. */
const DASHED = /^( *\d+) [-–—] /gm;
const BULLET = /^[-*+•◦▪–—] /;
/** As a spreadsheet saves a lone column. */
const QUOTED = /^"(.*(?:[,;]|"").*)"$/;

/** How far on the next row's number is looked for, past lines that only begin with one. */
const LOOKED_AHEAD = 5;
const MOST_LINES_A_ROW = 12;

interface Line {
  readonly number: number;
  readonly whole: string;
  /** The range that the line begins with, as it is written. */
  readonly numbers: string;
  /** What follows the range. */
  readonly text: string;
  readonly range?: Range;
  /** Its number is padded, a range, punctuated or in a column, as a sentence's first word would not be. */
  readonly isMarked: boolean;
}

function lineOf(typed: string, number: number, isBeside: boolean): Line {
  const whole = cleanLine(withoutHtml(typed.slice(0, LIMITS.cell)))
    .replace(QUOTED, (_, inside: string) => inside.replaceAll('""', '"'))
    .replace(BULLET, '');
  const [, numbers = '', , last, orMore, orLess, stop, dash, text = whole] = whole.match(NUMBERED) ?? [];
  const isMarked = isBeside || numbers.startsWith('0') || Boolean(last ?? orMore ?? orLess ?? stop ?? dash);
  return { number, whole, numbers, text: text.trim(), range: rangeIn(numbers), isMarked };
}

function linesOf(text: string): Line[] {
  const isDashed = (text.match(/^ *\d+ [-–—] \D/gm)?.length ?? 0) * 2 > (text.match(/^ *\d/gm)?.length ?? 0);
  const page = /<(tr|li)\b/i.test(text) || hasSecretSection(text) ? withoutHtml(text) : text;
  const typed = (isDashed ? page.replace(DASHED, '$1: ') : page).split('\n');
  return typed
    .flatMap((line, index) =>
      line.trim()
        ? line.split(BESIDE, LIMITS.columns).map((part, _, parts) => lineOf(part, index + 1, parts.length > 1))
        : [],
    )
    .filter(({ whole }) => !looksBlank(whole));
}

function followsOn(before: Line | undefined, line: Line | undefined): boolean {
  return before?.range !== undefined && line?.range?.from === before.range.to + 1;
}

/** Returns the lines that could start a row. A number alone can, when that row's text is on the next line. */
function possibleStarts(lines: readonly Line[]): Line[] {
  return lines.filter((line, index) => line.range && (line.text || (lines[index + 1] && !lines[index + 1]?.range)));
}

/** Decides whether the lines are numbered, since a plain line may begin with a number too, as "2 ravens arrive" does. */
function isNumbered(lines: readonly Line[], starts: readonly Line[]): boolean {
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
function isWrapped(line: Line, above: Line | undefined, upcoming: readonly Line[]): boolean {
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
  return /\*\*\S.*\*\*|\]\(/.test(text) && text.length <= LIMITS.backfire * 2 ? withoutMarkdown(text) : text;
}

function isDecoration({ whole }: Line): boolean {
  return /^(#{1,6} |[-=*_]{3,}$)/.test(whole);
}

/** A line that starts no row runs on from the row above, apart from a lone number, which is a page's. */
function numberedSheet(all: readonly Line[]): Sheet {
  const lines = all.filter((line) => !isDecoration(line));
  const starts = possibleStarts(lines);
  const notes = new Notes();
  const rows: Line[] = [];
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
  return {
    headings: ['', ''],
    rows: rows.map(({ number, numbers, text }) => ({ number, cells: [numbers, shown(text)] })),
    title: all.filter(({ number }) => number < (rows[0]?.number ?? 0)).map(({ whole }) => whole),
    doubts: notes.sentences,
  };
}

function plainSheet(all: readonly Line[]): Sheet {
  const lines = all.filter((line) => !isDecoration(line));
  const numbered = lines.filter(({ range }) => range);
  const [example] = numbered.length > 1 || numbered[0]?.isMarked ? numbered : [];
  const laterHeading = all.find(({ number, whole }) => /^#+ /.test(whole) && number > (lines[0]?.number ?? 0));
  const doubts = [
    example && `Each line is a row, and the number in ${quote(example.whole)} is part of its text.`,
    laterHeading && `Headings such as ${quote(laterHeading.whole)} are left out.`,
  ];
  return {
    rows: lines.map(({ number, whole }) => ({ number, cells: [shown(whole)] })),
    title: all.filter(({ number }) => number < (lines[0]?.number ?? 0)).map(({ whole }) => whole),
    doubts: doubts.filter((doubt) => typeof doubt === 'string'),
  };
}

/** Splits a page wherever its numbering starts again below a title. */
function separateTables(lines: readonly Line[]): Line[][] {
  const tables: Line[][] = [[]];
  let first: Line | undefined;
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
export function tablesOfLines(text: string): SheetOption[] {
  const all = linesOf(text);
  const withSecrets = (sheet: Sheet): Sheet =>
    hasSecretSection(text)
      ? { ...sheet, doubts: [...(sheet.doubts ?? []), 'A GM’s secret section is left out.'] }
      : sheet;
  const plain = { name: 'Read each line as a row', read: () => withSecrets(plainSheet(all)) };
  const lines = all.filter((line) => !isDecoration(line));
  const starts = possibleStarts(lines);
  if (starts.length === 0) return [plain];
  const tables = separateTables(all);
  const numbered =
    tables.length > 1
      ? optionsFor(tables.map(numberedSheet).map(withSecrets), () => false)
      : [{ name: 'Read as numbered lines', read: () => withSecrets(numberedSheet(all)) }];
  return isNumbered(lines, starts) ? [...numbered, plain] : [plain, ...numbered];
}
