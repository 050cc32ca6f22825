import { LIMITS, requireWithin } from '../../text/limits.js';
import { Refusal, unlessRefused } from '../../text/refusal.js';
import { listInWords } from '../../text/words.js';
import { FACTOR_NAMES, FACTORS, type FactorName, rowWithFactor } from './factors.js';
import { hintFor, readTerms, type Term, writeTerms } from './terms.js';

/** The parts of a spell that decide its price: type, range, duration, special and damage dice. */
export interface Design extends Readonly<Record<FactorName, readonly Term[]>> {
  readonly damage: number;
}

/** A design in the words that people type. */
export interface DesignText extends Readonly<Partial<Record<FactorName, string>>> {
  readonly damage?: number;
}

/**
 * True if the text gives any part of a design. Damage, or a special of "none", does not count, since an unpriced spell
 * can have those.
 */
export function hasDesignOptions(text: DesignText): boolean {
  const isEmpty = (name: FactorName): boolean => unlessRefused(() => readTerms(name, text[name] ?? ''))?.length === 0;
  return !FACTOR_NAMES.every(isEmpty);
}

/** Returns the factors that a design still lacks before it can be priced. */
export function missingFactors(design: Partial<Design>): FactorName[] {
  return FACTOR_NAMES.filter((name) => name !== 'special' && design[name]?.length === 0);
}

/** Reads a design, and refuses with all its faults. With a `base`, whatever the text leaves out stays as it is there. */
export function readDesign(text: DesignText, base?: Design): Design {
  const faults: string[] = [];
  const attempt = <T>(read: () => T): T | undefined => unlessRefused(read, ({ message }) => void faults.push(message));
  const [type, range, duration, special] = FACTOR_NAMES.map((name) =>
    attempt(() => (text[name] === undefined ? (base?.[name] ?? []) : readTerms(name, text[name]))),
  );
  const damage = attempt(() => requireWithin('damage', text.damage ?? base?.damage ?? 0, LIMITS.damage));
  const fixes = missingFactors({ type, range, duration }).map((name) => `${name} (${hintFor(name)})`);
  if (fixes.length > 0) faults.push(`A price needs a type, a range and a duration. Add ${listInWords(fixes, 'and')}.`);
  if (faults.length === 0 && type && range && duration && special && damage !== undefined) {
    return { type, range, duration, special, damage };
  }
  throw new Refusal(faults.join('\n'));
}

/**
 * Says that a term was rounded up, as in "2 hours rounds up to 12 hours", or returns undefined if it was not. `show`
 * prepares the words that were typed for a message.
 */
export function roundingOf({ name, roundedFrom }: Term, show: (typed: string) => string = String): string | undefined {
  return roundedFrom && `${show(roundedFrom)} rounds up to ${name}`;
}

export function writeDesign(design: Design): DesignText {
  return {
    type: writeTerms(design.type),
    range: writeTerms(design.range),
    duration: writeTerms(design.duration),
    special: writeTerms(design.special) || undefined,
    damage: design.damage || undefined,
  };
}

/**
 * Encodes a design in few enough characters for a button's id: one base-36 digit for each term's factor, and then the
 * damage dice. Fire Dart is `524.4.1..1`. The database stores this form too.
 */
export function packDesign(design: Design): string {
  const factors = FACTOR_NAMES.map((name) => design[name].map(({ factor }) => factor.toString(36)).join(''));
  return [...factors, design.damage].join('.');
}

export function unpackDesign(packed: string): Design {
  const parts = packed.split('.');
  const terms = (name: FactorName): Term[] =>
    Array.from(parts[FACTOR_NAMES.indexOf(name)] ?? '', (digit) => {
      const { name: row, factor } = rowWithFactor(name, Number.parseInt(digit, 36));
      return { name: row, factor };
    });
  return {
    type: terms('type'),
    range: terms('range'),
    duration: terms('duration'),
    special: terms('special'),
    damage: Number(parts[FACTOR_NAMES.length]),
  };
}

const digits = (name: FactorName): string => `[${FACTORS[name].map(({ factor }) => factor.toString(36)).join('')}]`;
const several = `{0,${LIMITS.terms}}`;

/** Matches what `packDesign` writes, of a whole design or one still being put together. */
export const PACKED_DESIGN = new RegExp(
  `^${digits('type')}${several}\\.${digits('range')}${several}\\.${digits('duration')}?\\.${digits('special')}{0,2}\\.(100|\\d\\d?)$`,
);
