import { distance } from 'fastest-levenshtein';
import { quote, Refusal } from './refusal.js';
import { figure, series } from './words.js';

export interface Named {
  readonly name: string;
  /** The folded name, kept so that a search need not fold the whole list on each keystroke. */
  readonly key: string;
}

/** What two names must share to be the same name. Keys are stored, so a change here needs a migration. */
export function fold(name: string): string {
  return name
    .replace(/[’‘ʼʻ`´′]/g, "'")
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}

/** Text as typed, less whatever could steer a terminal or reorder the words around it. */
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
  return cleanLines(typed).replace(/\n+/g, ' ');
}

export function noLongerThan(name: string, text: string, limit: number): string {
  const length = text.length > limit ? Array.from(text).length : text.length;
  if (length <= limit) return text;
  throw new Refusal(`${name} has ${figure(length)} characters. Shorten it to ${figure(limit)} or fewer.`);
}

/** The items whose names look most like a misspelling of `typed`, nearest first. */
export function nearest<T extends Named>(items: readonly T[], typed: string, most: number): T[] {
  const key = fold(typed);
  const tolerance = Math.max(2, Math.floor(key.length / 3));
  return items
    .map((item) => ({ item, edits: distance(key, item.key) }))
    .filter(({ edits }) => edits <= tolerance && edits < key.length)
    .sort((a, b) => a.edits - b.edits)
    .slice(0, most)
    .map(({ item }) => item);
}

/** The items that match what has been typed so far, best first; failing that, likely misspellings. */
export function search<T extends Named>(items: readonly T[], typed: string): T[] {
  const key = fold(typed);
  const rank = (item: T): number => (item.key === key ? 0 : item.key.startsWith(key) ? 1 : 2);
  const matches = items.filter((item) => item.key.includes(key)).sort((a, b) => rank(a) - rank(b));
  return matches.length > 0 ? matches : nearest(items, typed, 5);
}

/** A sentence offering the nearest names, with a leading space, or nothing when none is near. */
export function didYouMean(items: readonly Named[], typed: string): string {
  const names = [...new Set(search(items, typed).map(({ name }) => quote(name)))].slice(0, 3);
  return names.length > 0 ? ` Did you mean ${series(names, 'or')}?` : '';
}
