import { quote, Refusal } from '../../text/refusal.js';
import { didYouMean, nearestSpellings } from '../../text/search.js';
import { FACTORS, type FactorName, PERMANENT, type Row, rowWithFactor } from './factors.js';
import type { Phrase } from './wording.js';

interface Scale {
  /** Maps each spelling of a unit to the feet or seconds in it. */
  readonly units: ReadonlyMap<string, number>;
  readonly examples: string;
  readonly forZero: string;
  /** The row for any measure that is larger than the table's largest. */
  readonly beyond: Row;
}

const METRE = 1 / 0.3048;
export const DAY = 86_400;

function units(sizes: Record<string, number>): Map<string, number> {
  return new Map(Object.entries(sizes).flatMap(([names, size]) => names.split(' ').map((name) => [name, size])));
}

const SCALES: Partial<Record<FactorName, Scale>> = {
  range: {
    units: units({
      'inch inches in': 1 / 12,
      "feet foot ft '": 1,
      'yard yards yd yds': 3,
      'metre metres meter meters m': METRE,
      'kilometre kilometres kilometer kilometers km kms': 1000 * METRE,
      'mile miles mi': 5280,
    }),
    examples: '20 ft, 6 m or 2 miles',
    forZero: 'self or touch',
    beyond: rowWithFactor('range', 10),
  },
  duration: {
    units: units({
      'second seconds sec secs s': 1,
      'minute minutes min mins m': 60,
      'hour hours hr hrs h': 3600,
      'day days d': DAY,
      'week weeks wk wks w': 7 * DAY,
      'fortnight fortnights': 14 * DAY,
      'month months mo mos': 30 * DAY,
      'year years yr yrs y': 365 * DAY,
      'decade decades': 3650 * DAY,
      'century centuries': 36_500 * DAY,
    }),
    examples: '10 seconds, 5 minutes or 2 hours',
    forZero: 'instant',
    beyond: PERMANENT,
  },
};

const COUNTING = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const AMOUNT_WORDS: ReadonlyMap<string, number> = new Map([
  ...Object.entries({ 'a hundred': 100, 'one hundred': 100 }),
  ...COUNTING.map((word, index): [string, number] => [word, index + 1]),
  ...Object.entries({ 'half an': 0.5, 'half a': 0.5, 'a half': 0.5, half: 0.5, an: 1, a: 1 }),
  ...Object.entries({ 'a quarter of an': 0.25, 'a quarter of a': 0.25, 'quarter of an': 0.25, 'quarter of a': 0.25 }),
  ...Object.entries({ fifteen: 15, twenty: 20, thirty: 30, fifty: 50, sixty: 60, hundred: 100 }),
]);
const AMOUNT = `(?:\\d+ )?\\d+/[1-9]\\d*|\\d*\\.?\\d+|(?:${[...AMOUNT_WORDS.keys()].sort((a, b) => b.length - a.length).join('|')})(?=[ -])`;
const MEASURE = new RegExp(`^(${AMOUNT})[ -]?(\\D*?)\\.?$`);
const COMPOUND = /^(\d+ ?[a-z']+\.? ?){2,4}$/;

interface Measure {
  readonly amount: number;
  readonly unit: string;
  readonly unitSize: number;
}

function amountOf(written: string): number {
  const [, whole = 0, numerator = written, denominator = 1] = written.match(/^(?:(\d+) )?(\d+)\/(\d+)$/) ?? [];
  return AMOUNT_WORDS.get(written) ?? Number(whole) + Number(numerator) / Number(denominator);
}

function readSimple(name: FactorName, scale: Scale, text: string): Measure | undefined {
  const [, amount, unit = ''] = text.replace(/(?<=\d) (?=\d{3}(\D|$))/g, '').match(MEASURE) ?? [];
  if (amount === undefined) return undefined;
  if (unit === '') throw new Refusal(`${quote(text)} has no unit. Add one, as in ${scale.examples}.`);
  const unitSize = scale.units.get(unit);
  if (unitSize !== undefined) return { amount: amountOf(amount), unit, unitSize };

  // Short abbreviations are left out of the hint, because they would match inside unrelated words.
  const known = [...scale.units.keys()].filter((key) => key.length > 3).map((key) => ({ name: key, key }));
  const hint = didYouMean(nearestSpellings(known, unit, 3), unit);
  throw new Refusal(
    `${quote(unit)} is not a unit of ${name}.${hint} Write a figure and a unit, as in ${scale.examples}.`,
  );
}

/** Reads a measure such as "1h30m", in its smallest unit. The units must get smaller from left to right. */
function readCompound(name: FactorName, scale: Scale, text: string): Measure | undefined {
  const parts = (text.match(/\d+\D+/g) ?? []).flatMap((part) => readSimple(name, scale, part.trim()) ?? []);
  const last = parts.at(-1);
  if (!last || parts.some(({ unitSize }, index) => unitSize <= (parts[index + 1]?.unitSize ?? 0))) return undefined;
  const size = parts.reduce((total, { amount, unitSize }) => total + amount * unitSize, 0);
  const plural = [...scale.units].filter(([, each]) => each === last.unitSize)[1]?.[0];
  return { amount: size / last.unitSize, unit: plural ?? last.unit, unitSize: last.unitSize };
}

/** Rounds away floating-point error, so that a metric measure which equals a row is not pushed into the next row. */
function rounded(value: number): number {
  return Number(value.toPrecision(12));
}

/**
 * Reads a lower-case measure such as `30 m`, and gives its size in feet or seconds. It returns undefined if the text is
 * no measure.
 */
export function measureOf(
  name: FactorName,
  { measure: text, times }: Phrase,
): (Measure & { size: number }) | undefined {
  const scale = SCALES[name];
  const measure = scale && (COMPOUND.test(text) ? readCompound : readSimple)(name, scale, text);
  return measure && { ...measure, size: rounded(measure.amount * measure.unitSize * times) };
}

export interface RoundedMeasure {
  readonly row: Row;
  readonly roundedUp: boolean;
  /** The measure's size written out, as in "30 ft". */
  readonly size: string;
}

/** Returns the smallest row that covers a measure, or undefined if the text is no measure. */
export function rowCovering(name: FactorName, phrase: Phrase): RoundedMeasure | undefined {
  const [scale, measure] = [SCALES[name], measureOf(name, phrase)];
  if (!scale || !measure) return undefined;
  const [{ measure: text, times }, { size }] = [phrase, measure];
  if (size === 0) throw new Refusal(`${quote(text)} is no ${name} at all. Write ${scale.forZero}.`);
  const row = FACTORS[name].find((candidate) => (candidate.size ?? 0) >= size) ?? scale.beyond;
  const unit = name === 'range' && measure.unitSize === 1 ? 'ft' : measure.unit;
  return { row, roundedUp: row.size !== size, size: `${Number((measure.amount * times).toPrecision(6))} ${unit}` };
}
