import { LIMITS } from './limits.js';
import { Refusal } from './refusal.js';
import { formatNumber } from './words.js';

export interface Named {
  readonly name: string;
  /** This is the name after `fold`. It is kept so that a search need not fold every name on each keystroke. */
  readonly key: string;
}

/** Most names match this pattern, and can skip the slow Unicode handling below. */
const PLAIN_WORDS = /^\w+( \w+)*$/;

/**
 * Returns the key by which names are compared, ignoring case, accents and spaces. Keys are stored, so changing this
 * needs a migration.
 */
export function fold(name: string): string {
  if (PLAIN_WORDS.test(name)) return name.toLowerCase().replaceAll(' ', '');
  return name
    .replace(/[’‘ʼʻ`´′]/g, "'")
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}

/** Tidies typed text, removing any characters that could control a terminal or reorder the words around them. */
export function cleanLines(typed: string): string {
  return typed
    .toWellFormed()
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
    .map((line) =>
      line
        .replace(/(?!\t)[\p{Cc}\p{Bidi_Control}\u200b\u2060\ufeff]/gu, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
    .normalize('NFC');
}

export function cleanLine(typed: string): string {
  return PLAIN_WORDS.test(typed) ? typed : cleanLines(typed).replace(/\n+/g, ' ');
}

export function noLongerThan(name: string, text: string, limit: number): string {
  const length = text.length > limit ? Array.from(text).length : text.length;
  if (length <= limit) return text;
  throw new Refusal(`${name} has ${formatNumber(length)} characters. Shorten it to ${formatNumber(limit)} or fewer.`);
}

/**
 * Says whether text would display as nothing. The braille blank is listed because Unicode does not count it as a space.
 */
export function looksBlank(text: string): boolean {
  return /^[\u2800\u{1d159}\ufffc\p{M}]*$/u.test(fold(text));
}

/** Refuses a new name that would display as a blank. A name that is already stored stays usable. */
export function requireVisibleName(name: string): string {
  if (!looksBlank(name)) return name;
  throw new Refusal('That name would show as a blank. Give one with a letter, digit or symbol in it.');
}

/**
 * Appends the lowest number that makes the name free according to `isTaken`, shortening the name if it would not fit.
 */
export function withFreeNumber(name: string, isTaken: (key: string) => boolean, from: number = 2): string {
  const stem = Array.from(name)
    .slice(0, LIMITS.name - 6)
    .join('')
    .trim();
  let number = from;
  while (isTaken(fold(`${stem} ${number}`))) number++;
  return `${stem} ${number}`;
}
