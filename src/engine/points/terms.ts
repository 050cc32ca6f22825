import { LIMITS } from '../../text/limits.js';
import { fold, type Named } from '../../text/names.js';
import { quote, Refusal, readAll } from '../../text/refusal.js';
import { didYouMean } from '../../text/search.js';
import { listInWords } from '../../text/words.js';
import { FACTORS, type FactorName, type Row } from './factors.js';
import { rowCovering } from './measures.js';
import { type Phrase, phraseOf, refuseUnpriced, rejoinSplitPhrases } from './wording.js';

/** One row of a factor's table, as a spell uses it. */
export interface Term {
  readonly name: string;
  readonly factor: number;
  /** The measure that was typed, when it fell between two rows. */
  readonly roundedFrom?: string;
  /** Says how a wordy measure such as "20-foot radius" was understood. */
  readonly reading?: { readonly typed: string; readonly taken: string };
}

/** Matches the separators between terms. A comma that groups thousands is not one. */
export const SEPARATOR = /[+&;]|\band\b|(?<!\d),|,(?!\d{3}(?:\D|$))/i;
export const DECIMAL_COMMA = /(?<=\d),(?=\d{1,2}(?:\D|$))/;
/** Matches a number such as 1.000, which is a thousand in much of Europe. One such as 1.609 is taken as a decimal. */
const POINT_OR_THOUSANDS = /(?<![\d.,])[1-9]\d{0,2}\.\d\d0(?!\d)/;
const NO_SPECIAL = /^(none|no|nil|n\/a|[-–—])?$/;
const REPEAT_AFTER = /^(?<what>.+?) ?\(?[x×*] ?(?<times>\d+)\)?$/;
const REPEAT_BEFORE = /^(?<times>\d+) ?[x×*] ?(?<what>.+)$/;
const COUNTED = /^(?<times>\d+) (?<what>.+)$/;
const PLAIN_MEASURE = /^[\d. ]+-?[a-z']+\.?$/;

/** Returns a hint that lists what can be typed for a factor. */
export function hintFor(name: FactorName): string {
  if (name === 'range') return 'self, touch, unlimited or a distance such as 20 ft';
  if (name === 'duration') return 'instant, permanent or a time such as 5 minutes';
  return listInWords(
    FACTORS[name].map((row) => row.name.toLowerCase()),
    'or',
  );
}

const SPELLINGS: ReadonlyMap<Row, Named[]> = new Map(
  Object.values(FACTORS)
    .flat()
    .map((row) => [row, [row.name, ...row.aliases].map((word) => ({ name: row.name, key: fold(word) }))]),
);

/** Returns every accepted spelling of a table's rows, each paired with its row's proper name. */
export function spellingsOf(name: FactorName): Named[] {
  return FACTORS[name].flatMap((row) => SPELLINGS.get(row) ?? []);
}

export function rowNamed(name: FactorName, text: string): Row | undefined {
  // Text with a digit must be read as a measure, or "1-0 ft" would match the row named "10 ft".
  if (/\d/.test(text)) return undefined;
  const key = fold(text.replace(/[-_]|\.$/g, ''));
  return FACTORS[name].find((row) => SPELLINGS.get(row)?.some((word) => key === word.key || key === `${word.key}s`));
}

function readMeasure(name: FactorName, typed: string, phrase: Phrase): Term | undefined {
  const covered = rowCovering(name, phrase);
  if (!covered) return undefined;
  const { row, roundedUp } = covered;
  const size = roundedUp ? covered.size : row.name;
  const isPlain = PLAIN_MEASURE.test(typed);
  return {
    name: row.name,
    factor: row.factor,
    ...(roundedUp && { roundedFrom: isPlain ? typed : size }),
    ...(!isPlain && { reading: { typed, taken: phrase.isArea ? `${size} across` : size } }),
  };
}

function readTerm(name: FactorName, text: string): Term {
  // A term may carry its factor, as in "Creation (5)", so that a price's breakdown can be pasted back in.
  const [, named, factor] = text.match(/^(.+?) ?\((\d+)\)$/) ?? [];
  const priced = named === undefined ? undefined : readTerm(name, named);
  if (priced && priced.factor === Number(factor)) return priced;

  const phrase = phraseOf(name, text);
  const row = rowNamed(name, phrase.measure);
  if (row) return { name: row.name, factor: row.factor };
  refuseUnpriced(name, text, phrase);
  const term = readMeasure(name, text, phrase);
  if (term) return term;
  const hint = didYouMean(/\d/.test(text) ? [] : spellingsOf(name), text);
  const several = name === 'duration' ? 'A spell has one duration.' : 'Put + between several.';
  throw new Refusal(`${quote(text)} is not a ${name} I know.${hint} Use ${hintFor(name)}. ${several}`);
}

function readRepeated(name: FactorName, text: string): Term[] {
  if (name === 'range' && /^[\d.]+ ?[x×*] ?\d/.test(text)) {
    throw new Refusal(
      `${quote(text)} can be read two ways. Give an area as its diameter, and repeat a range as 10 ft x2.`,
    );
  }
  const repeat =
    text.match(REPEAT_AFTER) ?? text.match(REPEAT_BEFORE) ?? (name === 'type' ? text.match(COUNTED) : null);
  const { what = text, times = '1' } = repeat?.groups ?? {};
  if (Number(times) === 0) throw new Refusal(`${quote(text)} counts no times at all. Leave it out.`);
  const term = readTerm(name, what);
  return Array.from({ length: Math.min(Number(times), LIMITS.terms + 1) }, () => term);
}

function normalized(typed: string): string {
  return typed
    .replace(/[’‘ʼ`´′]/g, "'")
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, ' ')
    .normalize('NFKC')
    .replaceAll('⁄', '/')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
}

/** Splits what was typed for a factor into the text of each term, in lower case. */
export function splitIntoTerms(name: FactorName, typed: string): string[] {
  const text = normalized(typed);
  if (name === 'special' && NO_SPECIAL.test(text)) return [];
  const isMeasure = name === 'range' || name === 'duration';
  if (isMeasure && DECIMAL_COMMA.test(text)) {
    throw new Refusal(`${quote(text)} can be read two ways. Write decimals with a point, and give each number a unit.`);
  }
  const unclear = isMeasure && text.match(POINT_OR_THOUSANDS)?.[0];
  if (unclear) {
    throw new Refusal(
      `${quote(text)} can be read two ways. Write ${unclear.replace('.', '')}, or as a decimal ${Number(unclear)}.`,
    );
  }
  return (isMeasure ? rejoinSplitPhrases(text) : text)
    .split(SEPARATOR)
    .flatMap((part) => part.replaceAll(',', '').trim() || []);
}

/** Reads one factor as people type it: `Creation x2 & movement`, `50’ + 1 mile`, `an hour`. */
export function readTerms(name: FactorName, typed: string): Term[] {
  const terms = readAll(splitIntoTerms(name, typed).slice(0, LIMITS.terms + 1), (part) => readRepeated(name, part));
  if (terms.length > LIMITS.terms) throw new Refusal(`A ${name} holds at most ${LIMITS.terms} terms. Leave some out.`);
  if (name === 'duration' && terms.length > 1) {
    throw new Refusal(
      `A spell has one duration, and ${quote(normalized(typed))} gives ${terms.length}. Write one, such as 90 minutes.`,
    );
  }
  if (name === 'special' && new Set(terms.map(({ factor }) => factor)).size < terms.length) {
    throw new Refusal('Each special counts once. Use life, intelligence, or life + intelligence.');
  }
  return terms;
}

export function writeTerms(terms: readonly Term[]): string {
  return terms.map(({ name }) => name.toLowerCase()).join(' + ');
}

export function sumOf(terms: readonly Term[]): number {
  return terms.reduce((total, { factor }) => total + factor, 0);
}
