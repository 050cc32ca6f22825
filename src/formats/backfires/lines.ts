// A backfire table as lines of text, numbered or plain, often copied from a book.

import { LIMITS } from '../../text/limits.js';
import { cleanLine, looksBlank } from '../../text/names.js';
import { quote } from '../../text/refusal.js';
import type { Answers } from '../grid/answers.js';
import { noteOnce, type Readings } from '../grid/notes.js';
import { withoutHtml } from '../html.js';
import { checkedRows, type Dice, diceIn, RANGE, type Range, type Rows, rangeIn } from './rolls.js';

const NUMBERED = new RegExp(
  `^(?:[*_(\\[]+|\\| ?)?(${RANGE})(?:([.:)\\]*_]+)(?!\\d)|( ?[-–—,;] | ?\\|)|(?= |$))(.*?)\\|?$`,
  's',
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
  /** All of it, and what follows its range. */
  readonly whole: string;
  readonly text: string;
  readonly range?: Range;
  /** Its number is padded, a range, punctuated or in a column, as a sentence's first word would not be. */
  readonly isMarked: boolean;
}

function lineOf(typed: string, number: number, isBeside: boolean): Line {
  const whole = cleanLine(withoutHtml(typed.slice(0, LIMITS.cell)))
    .replace(QUOTED, (_, inside: string) => inside.replaceAll('""', '"'))
    .replace(BULLET, '');
  const [, numbers = '', , last, orMore, stop, dash, text = whole] = whole.match(NUMBERED) ?? [];
  const isMarked = isBeside || numbers.startsWith('0') || Boolean(last ?? orMore ?? stop ?? dash);
  return { number, whole, text: text.trim(), range: rangeIn(numbers), isMarked };
}

function linesOf(text: string): Line[] {
  const isDashed = (text.match(/^ *\d+ [-–—] \D/gm)?.length ?? 0) * 2 > (text.match(/^ *\d/gm)?.length ?? 0);
  const page = /<(tr|li)\b/i.test(text) ? withoutHtml(text) : text;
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

/** A plain line may begin with a number too, as "2 ravens arrive" does. */
function isNumbered(lines: readonly Line[], starts: readonly Line[], dice?: Dice): boolean {
  if (starts.length * MOST_LINES_A_ROW < lines.length) return false;
  const [first] = starts;
  const isEveryLine = starts.length === lines.length;
  if (first?.isMarked && (starts.slice(1, LOOKED_AHEAD).some(({ isMarked }) => isMarked) || isEveryLine)) return true;
  if (isEveryLine && starts.some(({ range }) => range?.from === 1)) return true;
  return (
    starts.some((line) => followsOn(first, line)) && (isEveryLine || (first?.range?.from ?? 0) <= (dice?.from ?? 1))
  );
}

/** Lines that start no row run on from the one above, but for a lone number, which is a page's. */
function numberedRows(lines: readonly Line[], starts: readonly Line[], readings: Readings): Line[] {
  const rows: Line[] = [];
  let passed = 0;
  for (const line of lines) {
    const above = rows.at(-1);
    const mayStart = line === starts[passed];
    if (mayStart) passed++;
    const isRunOn = /^\p{Ll}/u.test(line.text) && /^\p{Lu}/u.test(above?.text ?? '');
    const interrupts =
      !line.isMarked &&
      !followsOn(above, line) &&
      (isRunOn || starts.slice(passed, passed + LOOKED_AHEAD).some((next) => followsOn(above, next)));
    if (mayStart && !interrupts) {
      rows.push(line);
    } else if (line.range && !line.text) {
      noteOnce(readings, 'page', `A number alone, as on line ${line.number}, is taken for a page number.`);
    } else if (above) {
      if (above.text)
        noteOnce(
          readings,
          'runs on',
          `A line with no number, such as line ${line.number}, runs on from the row above.`,
        );
      rows[rows.length - 1] = { ...above, text: `${above.text} ${line.whole}`.slice(0, LIMITS.cell) };
    } else {
      noteOnce(readings, 'title', `What comes before the first row, such as ${quote(line.whole)}, is passed over.`);
    }
  }
  return rows;
}

/** `isHeading` tells a lone column's. */
export function readLines(text: string, isHeading: (cell: string) => boolean, answers: Answers): Rows {
  const all = linesOf(text);
  const lines = all.filter(
    ({ whole }, index) => !/^(#{1,6} |[-=*_]{3,}$)/.test(whole) && !(index === 0 && isHeading(whole)),
  );
  // A number alone starts a row when that row's text is on the next line.
  const starts = lines.filter(
    (line, index) => line.range && (line.text || (lines[index + 1] && !lines[index + 1]?.range)),
  );
  const titles = all.filter(({ number }) => number < (starts[0]?.number ?? 0));
  const dice = diceIn(titles.map(({ whole }) => whole).join('\n'));
  const readings: Readings = new Map();
  const rows = isNumbered(lines, starts, dice[0])
    ? numberedRows(lines, starts, readings)
    : lines.map(({ number, whole }) => ({ number, text: whole }));
  return { ...checkedRows(rows, readings, answers), dice };
}
