// Reads the numbers beside a backfire table's rows.

/** An open end, as in "96+", is infinite. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

const NUMBER = '([-−+]?\\d{1,9})(?:\\.0+(?!\\d))?';
const DASH = '(?:[-‐‑‒–—−~]|--|\\.{2,3}|…)';
const WORD_FOR_TO = '(?:to|through|thru|à|a|al|au|bis|até|tot|till|do|до)';
const OR_MORE =
  '\\+| (?:or|and) (?:more|higher|above|over|greater|up)\\b| (?:ou|et) plus\\b| oder (?:mehr|höher)| o más';
const OR_LESS = ' (?:or|and) (?:less|lower|below|under|fewer)\\b| (?:ou|et) moins\\b| oder weniger\\b| o menos\\b';

/**
 * Matches a number or a range at the start of a line. A dash with a space before it and none after is a minus in the
 * row's text, as in "2 -1 die".
 */
export const RANGE = `[≤≥]?${NUMBER}(?:(?:${DASH} ?| ${DASH} | ${WORD_FOR_TO} )${NUMBER}\\b|(${OR_MORE})|(${OR_LESS}))?`;
const ONLY_RANGE = new RegExp(`^${RANGE}[.:)]?$`, 'i');

function signedNumber(number: string): number {
  return Number(number.replace('−', '-'));
}

/** Reads "7", "2–4", "96+", "2 or less" or "6-". As on percentile dice, a top of 00 is 100. */
export function rangeIn(cell: string): Range | undefined {
  const tidy = cell
    .normalize('NFKC')
    .replace(/^<= ?|^≤ /, '≤')
    .replace(/^>= ?|^≥ /, '≥')
    .replace(/^(\d+) ([-–])(?=\d)/, '$1$2')
    .replace(/^(\d+[-–]\d+) ?%$/, '$1')
    .replace(/^(\d+)[-–−]$/, '≤$1');
  const [, first, last = first, orMore, orLess] = tidy.match(ONLY_RANGE) ?? [];
  if (first === undefined || last === undefined) return undefined;
  const isWrapped = /^0+$/.test(last) && (last.length > 1 || signedNumber(first) > 0);
  const to = isWrapped ? 10 ** last.length : signedNumber(last);
  const from = first === last ? to : signedNumber(first);
  if (orLess || tidy.startsWith('≤')) return { from: Number.NEGATIVE_INFINITY, to };
  if (orMore || tidy.startsWith('≥')) return { from, to: Number.POSITIVE_INFINITY };
  return from <= to ? { from, to } : undefined;
}

/** Reads all of a row's numbers, which may be several ranges, as in "3-6, 8-11" or "1 or 2". */
export function rangesIn(cell: string): Range[] | undefined {
  const whole = rangeIn(cell.replace(/(?<=\d),(?=\d{3}\b)/g, ''));
  const ranges = whole ? [whole] : cell.split(/ ?[,&] ?| (?:or|ou|oder|o) /).map(rangeIn);
  return ranges.every((range) => range !== undefined) ? ranges : undefined;
}
