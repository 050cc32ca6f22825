import { quote, Refusal } from './refusal.js';
import { formatNumber } from './words.js';

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

export const LIMITS = {
  pedhetl: { min: 1, max: 50 },
  hlakme: { min: 0, max: 50 },
  modifier: { min: -50, max: 50 },
  level: { min: 1, max: 100 },
  will: { min: 1, max: 100_000 },
  dice: { min: 1, max: 100 },
  damage: { min: 0, max: 100 },
  /** How many casts an effect may be given to last. */
  casts: { min: 1, max: 100 },
  /** For time that passes, or that an effect lasts. */
  years: 100,
  terms: 12,
  name: 64,
  note: 200,
  narration: 1000,
  description: 4000,
  /** Characters in a type, range, duration or special. */
  factor: 1000,
  /** For one player. */
  characters: 100,
  charactersATable: 1000,
  spells: 2000,
  channels: 50,
  gms: 50,
  scenarios: 500,
  requests: 100,
  requestsAPlayer: 10,
  /** On one character, and on everyone. */
  effects: 10,
  effectsATable: 1000,
  /** For one character. */
  spellsInForce: 10,
  /** For one character, besides Pedhétl and Hlákme. */
  namedStats: 12,
  /** An open call's card is redrawn after every move, so one more closes the oldest. */
  openCalls: 5,
  /** The players that a call names, and all that may answer it. */
  called: 25,
  answers: 50,
  /** For one press of Roll the rest. */
  answersAtOnce: 10,
  importBytes: 10 * 1024 * 1024,
  /** For a file that the bot zipped, and what that holds. */
  zippedBytes: 30 * 1024 * 1024,
  unzippedBytes: 64 * 1024 * 1024,
  /** The characters in a page of Markdown, which is slow to parse. */
  markdown: 2_000_000,
  /** The XML inside an .xlsx workbook, once it is unzipped. */
  workbookBytes: 24 * 1024 * 1024,
  backfires: 10_000,
  backfire: 1000,
  /** A backfire table's chances, all together. */
  chances: 1e12,
  /** For one user. */
  importBytesADay: 50 * 1024 * 1024,
  rows: 50_000,
  columns: 200,
  cell: 20_000,
  /** Exports, imports and erasures by one user, and apart from those their charts. */
  heavyAMinute: 20,
} as const;

export function within(name: string, value: number, bounds: Bounds): number {
  if (Number.isInteger(value) && value >= bounds.min && value <= bounds.max) return value;
  throw outOfBounds(name, String(value), bounds);
}

/** Reads a whole number as people and spreadsheets write it: `+2`, `−1`, `1,000`, `3.0`, `3,00`, `1.2E+01`. */
export function wholeNumber(name: string, typed: string, bounds: Bounds): number {
  const plain = typed.normalize('NFKC').trim().replace(/^[−–]/, '-');
  if (/^\d(\.\d+)?e\+\d+$/i.test(plain)) return within(name, Number(plain), bounds);
  const digits = plain.replace(/[, ](?=\d{3}(\D|$))/g, '').match(/^([+-]? ?\d+)(?:[.,]0{1,2})?$/)?.[1];
  if (digits === undefined) throw outOfBounds(name, quote(typed), bounds);
  return within(name, Number(digits.replace(' ', '')) || 0, bounds);
}

function outOfBounds(name: string, shown: string, { min, max }: Bounds): Refusal {
  return new Refusal(`${name} must be a whole number from ${formatNumber(min)} to ${formatNumber(max)}, not ${shown}.`);
}

/** The most choices that autocomplete can show. */
export const MOST_SUGGESTIONS = 25;
