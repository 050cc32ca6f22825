// Turns a column of weights, percentages or fractions into whole numbers of chances.

import { LIMITS } from '../../text/limits.js';
import { quote, Refusal } from '../../text/refusal.js';
import { NeedsCorrection } from '../imports/notes.js';

export interface Fraction {
  readonly over: bigint;
  readonly under: bigint;
}

const MOST_DECIMALS = 9;

function greatestDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestDivisor(b, a % b);
}

/** Reads "3", "1,000", "87.5%", "12,5 %", "1/6" or "1 in 36". It returns undefined for anything else. */
export function weightIn(cell: string): Fraction | undefined {
  const text = cell.normalize('NFKC').replace(/ ?%$/, '');
  const [, over, under] = text.match(/^(\d{1,13}) ?(?:[/⁄]| in ) ?([1-9]\d{0,12})$/) ?? [];
  if (over && under) return { over: BigInt(over), under: BigInt(under) };
  const hasThousands = /^[1-9]\d{0,2}([, ]\d{3})+$/.test(text) && !cell.endsWith('%');
  const plain = /^\d(\.\d+)?e[-+]\d\d?$/i.test(text) ? Number(text).toFixed(MOST_DECIMALS) : text;
  const [, whole, decimals = ''] =
    (hasThousands ? text.replace(/\D/g, '') : plain).match(/^(\d{0,13})(?:[.,](\d+))?$/) ?? [];
  if (!whole && !decimals) return undefined;
  const kept = decimals.slice(0, MOST_DECIMALS).replace(/0+$/, '');
  return { over: BigInt(`0${whole}${kept}`), under: 10n ** BigInt(kept.length) };
}

export function readWeight(cell: string): Fraction {
  const weight = weightIn(cell);
  if (weight) return weight;
  throw new Refusal(`A weight is a number such as 3, 12.5% or 1/6, not ${quote(cell)}.`);
}

/** Returns whole numbers in the same proportions. Whole weights stay as they were written, if they fit the limit. */
export function wholeChances(weights: readonly Fraction[]): number[] {
  const tooFine = new NeedsCorrection(
    'Those chances add up to more than I can draw from. Use smaller numbers, or fewer dice.',
  );
  let under = 1n;
  for (const weight of weights) {
    under *= weight.under / greatestDivisor(under, weight.under);
    if (under > BigInt(LIMITS.chances)) throw tooFine;
  }
  const scaled = weights.map((weight) => (weight.over * under) / weight.under);
  const total = scaled.reduce((sum, chances) => sum + chances, 0n);
  const divisor = under === 1n && total <= BigInt(LIMITS.chances) ? 1n : scaled.reduce(greatestDivisor, 0n) || 1n;
  if (total / divisor > BigInt(LIMITS.chances)) throw tooFine;
  return scaled.map((chances) => Number(chances / divisor));
}
