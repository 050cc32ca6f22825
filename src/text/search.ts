import { distance } from 'fastest-levenshtein';
import { LIMITS } from './limits.js';
import { fold, type Named } from './names.js';
import { quote } from './refusal.js';
import { listInWords } from './words.js';

/**
 * Returns the items of which `typed` could be a misspelling, nearest first. A third of its letters may be wrong, or
 * `slips` of them if that is more.
 */
export function nearestSpellings<T extends Named>(
  items: readonly T[],
  typed: string,
  most: number,
  slips: number = 2,
): T[] {
  const key = fold(typed);
  const tolerance = Math.max(slips, Math.floor(key.length / 3));
  return items
    .map((item) => ({ item, edits: distance(key, item.key) }))
    .filter(({ edits }) => edits <= tolerance && edits < key.length)
    .sort((a, b) => a.edits - b.edits)
    .slice(0, most)
    .map(({ item }) => item);
}

/** Folds text as `fold` does, but keeps a marker at the start of each word. */
function wordKey(text: string): string {
  return fold(` ${text}`.replace(/[\s\p{Pd}(/"“]+/gu, '\0'));
}

/**
 * Returns the items that match what has been typed so far. Exact matches come first, then matches at the start, at the
 * start of a word, and anywhere. Ties go to the lowest `preference`. If nothing matches, it returns likely
 * misspellings.
 */
export function search<T extends Named>(
  items: readonly T[],
  typed: string,
  { preference, most = Number.POSITIVE_INFINITY }: { preference?: (item: T) => number; most?: number } = {},
): T[] {
  const [key, words] = [fold(typed), wordKey(typed)];
  const matches = items.filter((item) => item.key.includes(key));
  const starting = matches.filter((item) => item.key.startsWith(key));
  // Finding where words start is slow. It is skipped when better matches fill the list, and never done for more items
  // than a spellbook holds.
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
  return ranked.length > 0 ? ranked.slice(0, most).map(({ item }) => item) : nearestSpellings(items, typed, 5);
}

/**
 * Says whether a text contains every typed word at the start of one of its own words, only inside them, or not at all.
 */
export function wordsIn(text: string, typed: string): 'starts' | 'inside' | undefined {
  const [key, words] = [wordKey(text), wordKey(typed).split('\0').filter(Boolean)];
  if (words.length === 0 || !words.every((word) => key.includes(word))) return undefined;
  return words.every((word) => key.includes(`\0${word}`)) ? 'starts' : 'inside';
}

/** Returns a sentence that suggests the nearest names, with a leading space, or '' if none is near. */
export function didYouMean(items: readonly Named[], typed: string): string {
  const names = [...new Set(search(items, typed, { most: 10 }).map(({ name }) => name))].slice(0, 3).map(quote);
  return names.length > 0 ? ` Did you mean ${listInWords(names, 'or')}?` : '';
}
