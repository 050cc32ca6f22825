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
  /** A health of 0 means that the character has none, and its damage is only counted. */
  health: { min: 0, max: 100_000 },
  /** A fight's round number in a campaign file must be within these bounds. */
  round: { min: 1, max: 1e12 },
  /** One form may make this many NPCs. */
  npcsAtOnce: { min: 1, max: 20 },
  /** An effect may be set to last for this many casts. */
  casts: { min: 1, max: 100 },
  /** This is the longest time that may be passed at once, or that an effect may last. */
  years: 100,
  terms: 12,
  name: 64,
  note: 200,
  narration: 1000,
  description: 4000,
  /** This is the most characters of text in a spell's type, range, duration or special. */
  factor: 1000,
  /** One player may have this many characters at a table. */
  characters: 100,
  charactersATable: 1000,
  spells: 2000,
  channels: 50,
  gms: 50,
  scenarios: 500,
  requests: 100,
  requestsAPlayer: 10,
  /** This many effects may be on one character, and as many on everyone. */
  effects: 10,
  effectsATable: 1000,
  /** One character may have this many spells in force. */
  spellsInForce: 10,
  /** A character's line on the board names this many of the spells that are on it. */
  spellsOnALine: 3,
  /** One character may have this many stats besides Pedhétl and Hlákme. */
  namedStats: 12,
  /** Every open call's card is redrawn after each move, so a call beyond this many closes the oldest. */
  openCalls: 5,
  /** A call may name this many players, and `answers` players may answer it in all. */
  called: 25,
  answers: 50,
  /** One press of Roll the rest rolls for at most this many players. */
  answersAtOnce: 10,
  importBytes: 10 * 1024 * 1024,
  /** A zipped file may be this large, and may hold `unzippedBytes` once it is unzipped. */
  zippedBytes: 30 * 1024 * 1024,
  unzippedBytes: 64 * 1024 * 1024,
  /** The characters in a page of Markdown, which is slow to parse. */
  markdown: 2_000_000,
  /** The XML inside an .xlsx workbook, once it is unzipped. */
  workbookBytes: 24 * 1024 * 1024,
  backfires: 10_000,
  backfire: 1000,
  /** The panel lists this many of the backfires that wait to be narrated. */
  backfiresListed: 50,
  /** The weights of a backfire table's rows may add up to this much. */
  chances: 1e12,
  /** One user may import this many bytes in a day. */
  importBytesADay: 50 * 1024 * 1024,
  rows: 50_000,
  columns: 200,
  cell: 20_000,
  /** One user may make this many exports, imports and erasures in a minute, and draw as many charts. */
  heavyAMinute: 20,
} as const;

export function requireWithin(name: string, value: number, bounds: Bounds): number {
  if (Number.isInteger(value) && value >= bounds.min && value <= bounds.max) return value;
  throw outOfBounds(name, String(value), bounds);
}

/** Reads a whole number as people and spreadsheets write it: `+2`, `−1`, `1,000`, `3.0`, `3,00`, `1.2E+01`. */
export function wholeNumber(name: string, typed: string, bounds: Bounds): number {
  const plain = typed.normalize('NFKC').trim().replace(/^[−–]/, '-');
  if (/^\d(\.\d+)?e\+\d+$/i.test(plain)) return requireWithin(name, Number(plain), bounds);
  const digits = plain.replace(/[, ](?=\d{3}(\D|$))/g, '').match(/^([+-]? ?\d+)(?:[.,]0{1,2})?$/)?.[1];
  if (digits === undefined) throw outOfBounds(name, quote(typed), bounds);
  return requireWithin(name, Number(digits.replace(' ', '')) || 0, bounds);
}

function outOfBounds(name: string, shown: string, { min, max }: Bounds): Refusal {
  return new Refusal(`${name} must be a whole number from ${formatNumber(min)} to ${formatNumber(max)}, not ${shown}.`);
}

/** Discord's autocomplete can show at most this many choices. */
export const MOST_SUGGESTIONS = 25;
