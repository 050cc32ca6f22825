import { distance } from 'fastest-levenshtein';
import { LIMITS } from './limits.js';
import { fold, type Named } from './names.js';
import { quote } from './refusal.js';
import { listInWords } from './words.js';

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

/** A key that still shows where words start. */
function wordKey(text: string): string {
  return fold(` ${text}`.replace(/[\s\p{Pd}(/"“]+/gu, '\0'));
}

/**
 * The items that match what has been typed so far: exactly, then at the start, then at the start of a word, then
 * anywhere, and among equals by `preference`, lowest first. Failing that, likely misspellings.
 */
export function search<T extends Named>(
  items: readonly T[],
  typed: string,
  { preference, most = Number.POSITIVE_INFINITY }: { preference?: (item: T) => number; most?: number } = {},
): T[] {
  const [key, words] = [fold(typed), wordKey(typed)];
  const matches = items.filter((item) => item.key.includes(key));
  const starting = matches.filter((item) => item.key.startsWith(key));
  // Finding where words start is the slow part: needless when better matches fill the list, and held to a full book's.
  const others = matches
    .filter((item) => !item.key.startsWith(key))
    .slice(0, starting.length >= most ? 0 : LIMITS.spells);
  const rankOf = (item: T): number => {
    if (item.key.startsWith(key)) return item.key === key ? 0 : 1;
    return wordKey(item.name).includes(words) ? 2 : 3;
  };
  const ranked = [...starting, ...others]
    .map((item) => ({ item, rank: rankOf(item), preferred: preference?.(item) ?? 0 }))
    .sort((a, b) => a.rank - b.rank || a.preferred - b.preferred);
  return ranked.length > 0 ? ranked.slice(0, most).map(({ item }) => item) : nearest(items, typed, 5);
}

/** How a longer text holds every word that was typed: at the starts of its own words, inside them, or not at all. */
export function wordsIn(text: string, typed: string): 'starts' | 'inside' | undefined {
  const [key, words] = [wordKey(text), wordKey(typed).split('\0').filter(Boolean)];
  if (words.length === 0 || !words.every((word) => key.includes(word))) return undefined;
  return words.every((word) => key.includes(`\0${word}`)) ? 'starts' : 'inside';
}

/** A sentence offering the nearest names, with a leading space, or nothing when none is near. */
export function didYouMean(items: readonly Named[], typed: string): string {
  const names = [...new Set(search(items, typed, { most: 10 }).map(({ name }) => name))].slice(0, 3).map(quote);
  return names.length > 0 ? ` Did you mean ${listInWords(names, 'or')}?` : '';
}
