import { didYouMean } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { FACTORS, type FactorName, type Row, rowWorth } from './factors.js';

interface Scale {
  /** Feet or seconds in one of each unit, by its spellings. */
  readonly units: ReadonlyMap<string, number>;
  readonly examples: string;
  readonly forZero: string;
  /** The row for anything past the last measure. */
  readonly beyond: Row;
}

const METRE = 1 / 0.3048;
const DAY = 86_400;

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
    beyond: rowWorth('range', 10),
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
    beyond: rowWorth('duration', 13),
  },
};

const COUNTING = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const AMOUNT_WORDS: ReadonlyMap<string, number> = new Map([
  ...Object.entries({ 'a hundred': 100, 'one hundred': 100 }),
  ...COUNTING.map((word, index): [string, number] => [word, index + 1]),
  ...Object.entries({ 'half an': 0.5, 'half a': 0.5, 'a half': 0.5, half: 0.5, an: 1, a: 1 }),
  ...Object.entries({ fifteen: 15, twenty: 20, thirty: 30, fifty: 50, sixty: 60, hundred: 100 }),
]);
const AMOUNT = `\\d+/[1-9]\\d*|\\d*\\.?\\d+|(?:${[...AMOUNT_WORDS.keys()].join('|')})(?=[ -])`;
const MEASURE = new RegExp(`^(${AMOUNT})[ -]?(\\D*?)\\.?$`);
const RADIUS = / radius$/;

function amountOf(written: string): number {
  const [numerator, denominator = 1] = written.split('/');
  return AMOUNT_WORDS.get(written) ?? Number(numerator) / Number(denominator);
}

/** The row that covers a lower-case measure such as `30 m`, or nothing when the text is no measure. */
export function rowCovering(name: FactorName, text: string): { row: Row; roundedUp: boolean } | undefined {
  const scale = SCALES[name];
  // An area is priced by its diameter.
  const isRadius = name === 'range' && RADIUS.test(text);
  const measure = isRadius ? text.replace(RADIUS, '') : text;
  const [, amount, unit = ''] = measure.replace(/(?<=\d) (?=\d{3}(\D|$))/g, '').match(MEASURE) ?? [];
  if (!scale || amount === undefined) return undefined;
  if (unit === '') throw new Refusal(`${quote(text)} has no unit. Add one, as in ${scale.examples}.`);

  const unitSize = scale.units.get(unit);
  if (unitSize === undefined) {
    const known = [...scale.units.keys()].filter((key) => key.length > 3).map((key) => ({ name: key, key }));
    const hint = didYouMean(known, unit);
    throw new Refusal(
      `${quote(unit)} is not a unit of ${name}.${hint} Write a figure and a unit, as in ${scale.examples}.`,
    );
  }

  // Rounded, so that a metric measure which equals a row is not pushed past it by float error.
  const size = Number((amountOf(amount) * unitSize * (isRadius ? 2 : 1)).toPrecision(12));
  if (size === 0) throw new Refusal(`${quote(text)} is no ${name} at all. Write ${scale.forZero}.`);
  const row = FACTORS[name].find((candidate) => (candidate.size ?? 0) >= size) ?? scale.beyond;
  return { row, roundedUp: row.size !== size };
}
