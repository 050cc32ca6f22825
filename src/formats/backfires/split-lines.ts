// Splits a text into lines, and reads the numbers that each begins with.

import { LIMITS } from '../../text/limits.js';
import { cleanLine, looksBlank } from '../../text/names.js';
import { hasSecretSection, withoutHtml } from '../html.js';
import type { Range } from './ranges.js';
import { RANGE, rangesIn } from './ranges.js';

/** Matches a row's numbers, whatever parts them from its text, and the text. */
const NUMBERED = new RegExp(
  '^(?:[*_(\\[]+|\\| ?|roll |on an? )?' +
    `(?<numbers>\\d+(?:,\\d\\d?)+(?= )|\\d+(?:(?:, | or | ou )\\d+)+(?=[:.])|\\d+\\.\\d+ ?%|${RANGE}(?: ?%)?)` +
    '(?<mark> ?[.:)\\]*_、=]+(?!\\d)| ?[-–—,;] | ?\\||[-–—](?=\\p{L}))?(?<text>(?<=\\D).*?|(?= |$).*?)\\|?$',
  'isu',
);

/** A second row on the same line, after the end of a sentence. It is split off only if all the numbers then run on. */
const RUN_TOGETHER = /(?<=[.!?]) (?=\d+[.)]? \p{Lu})/u;

/** Matches the gap before a second column of rows, which books set beside the first. */
const BESIDE =
  /(?<=[^\s\d])(?: {3,}(?=\d+(?:[-–]\d+)?[.:)]? )| *\t\s*(?=\d+(?:[-–]\d+)?[.:)]? *\t))|(?<=[.!?])(?= \d+[-–]\d+ \p{Lu})(?<=^\d+[-–]\d+ .{1,1000}) /u;

/**
 * Matches a number followed by a dash. If most lines begin like that, "3 - 10 coins vanish" is row 3 and not a range.
 */
const DASHED = /^( *\d+) [-–—] /gm;
const BULLET = /^[-*+•◦▪–—] /;

/** Matches a line in quotation marks, which is how a spreadsheet saves a lone column's cell that holds a comma. */
const QUOTED = /^"(.*(?:[,;]|"").*)"$/;

export interface TextLine {
  readonly number: number;
  readonly whole: string;
  /** The range that the line begins with, as it is written. */
  readonly numbers: string;
  /** The punctuation between the range and the text. */
  readonly mark: string;
  /** What follows the range. */
  readonly text: string;
  readonly range?: Range;
  /** True if the line's number is plainly a row's number: it is zero-padded, a range, punctuated or in a column. */
  readonly isMarked: boolean;
}

function lineOf(typed: string, number: number, isBeside: boolean): TextLine {
  const whole = cleanLine(withoutHtml(typed.slice(0, LIMITS.cell)))
    .replace(QUOTED, (_, inside: string) => inside.replaceAll('""', '"'))
    .replace(BULLET, '')
    .replace(/^[０-９～－：．]+/, (fullWidth) => fullWidth.normalize('NFKC'));
  const { numbers = '', mark = '', text = whole } = whole.match(NUMBERED)?.groups ?? {};
  const ranges = rangesIn(numbers.replace(/(\.\d+)? ?%$/, ''));
  const range = ranges && { from: ranges[0]?.from ?? 0, to: ranges.at(-1)?.to ?? 0 };
  const isMarked = isBeside || mark !== '' || /^0|\d\D|^[≤≥]/.test(numbers);
  return { number, whole, numbers, mark, text: text.trim(), range, isMarked };
}

/** Joins each item of a nested list to the line that it is indented under. */
function withoutNesting(lines: readonly string[]): string[] {
  const flat = [...lines];
  let parent = -1;
  for (const [index, line] of lines.entries()) {
    const indentOf = (text: string = ''): number => text.slice(0, LIMITS.name).replaceAll('\t', '    ').search(/\S/);
    const isNested = parent >= 0 && /^\s+([-*+•]|\d+[.)]) /.test(line) && indentOf(line) >= indentOf(lines[parent]) + 2;
    if (isNested) [flat[parent], flat[index]] = [`${flat[parent]} ${line.trim()}`.slice(0, LIMITS.cell), ''];
    else if (line.trim()) parent = index;
  }
  return flat;
}

export function linesOf(text: string): TextLine[] {
  const isDashed = (text.match(/^ *\d+ [-–—] \D/gm)?.length ?? 0) * 2 > (text.match(/^ *\d/gm)?.length ?? 0);
  const page = /<(tr|li)\b/i.test(text) || hasSecretSection(text) ? withoutHtml(text) : text;
  const typed = withoutNesting((isDashed ? page.replace(DASHED, '$1: ') : page).split('\n'));
  const splitAt = (pattern: RegExp): TextLine[] =>
    typed
      .flatMap((line, index) =>
        line.trim()
          ? line.split(pattern, LIMITS.columns).map((part, _, parts) => lineOf(part, index + 1, parts.length > 1))
          : [],
      )
      .filter(({ whole }) => !looksBlank(whole));
  const together = RUN_TOGETHER.test(text) ? splitAt(RUN_TOGETHER) : [];
  const numbers = together.flatMap(({ range }) => range?.from ?? []).sort((a, b) => a - b);
  return numbers.length > 1 && numbers.every((number, index) => number === index + 1) ? together : splitAt(BESIDE);
}
