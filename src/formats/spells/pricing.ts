// Decides whether a spell list is priced for this game, typos and all, or is another game's list with the same column
// names.

import { distance } from 'fastest-levenshtein';
import type { FactorName } from '../../engine/points/factors.js';
import { DECIMAL_COMMA, readTerms, SEPARATOR, spellingsOf } from '../../engine/points/terms.js';
import { LIMITS } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { unlessRefused } from '../../text/refusal.js';
import type { ListReader } from '../imports/list.js';
import type { SpellColumn } from './columns.js';

const lettersOf = (word: string): string => [...word].sort().join('');

/**
 * True if a word is one or two edits from one of this game's types. Short words are excluded, because they are all
 * close to each other.
 */
function isMisspeltType(word: string): boolean {
  const key = fold(word);
  const edits = spellingsOf('type').map((type) =>
    key[0] === type.key[0]
      ? Math.min(distance(key, type.key), distance(lettersOf(key), lettersOf(type.key)) + 1)
      : distance(key, type.key),
  );
  return key.length > 5 && [1, 2].includes(Math.min(...edits));
}

export function isValidFactor(name: FactorName, cell: string): boolean {
  return cell.length <= LIMITS.factor && Boolean(unlessRefused(() => readTerms(name, cell))?.length);
}

export function meansAType(cell: string): boolean {
  const text = cell.slice(0, LIMITS.name);
  return (
    text.split(SEPARATOR).some((part) => isValidFactor('type', part)) || text.split(/\P{L}+/u).some(isMisspeltType)
  );
}

export function isPriced(list: ListReader<SpellColumn>): boolean {
  const types = list.filled('type');
  const known = new Set([...new Set(types)].filter(meansAType));
  const ours = types.filter((type) => known.has(type));
  if (ours.length === types.length) return types.length > 0;
  const signs = [
    ours.length * 2 >= types.length,
    // Illusion alone proves nothing, because other games have that school too.
    ours.some((type) => fold(type) !== 'illusion'),
    (['range', 'duration'] as const).every(
      (name) =>
        list.filled(name).length > 0 &&
        list.filled(name).every((cell) => isValidFactor(name, cell.replace(DECIMAL_COMMA, '.'))),
    ),
  ];
  return signs.filter(Boolean).length >= 2;
}
