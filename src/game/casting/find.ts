// Implements Find on a sheet, which searches the names and descriptions of the spells that the sheet offers.

import { MOST_SUGGESTIONS } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { search, wordsIn } from '../../text/search.js';
import type { Table } from '../tables/table.js';
import { castableFirst } from './offers.js';
import { sheetOf } from './sheet.js';
import type { NewcomerView, Sheet, SheetState } from './types.js';

/** A book with more description than this, which is about 150 paragraphs, is searched in a job. */
const QUICK_BYTES = 100_000;

export function isLongBook({ store, id }: Table): boolean {
  return (store.spells.descriptionBytes.get(id) ?? 0) > QUICK_BYTES;
}

/**
 * Returns the sheet with the spells that match `typed`. Matches by name come first, and misspellings are tried only
 * when nothing matches.
 */
export function findOnSheet(table: Table, state: SheetState, typed: string): Sheet | NewcomerView {
  const sheet = sheetOf(table, state);
  if (sheet.kind === 'newcomer') return sheet;
  const holds = new Map<string, ReturnType<typeof wordsIn>>();
  for (const { key, name, description } of table.store.spells.at.iterate(table.id)) {
    holds.set(key, wordsIn(`${name} ${description}`, typed));
  }
  const byWords = (how: 'starts' | 'inside') =>
    sheet.spells.filter(({ key, isLabel }) => !isLabel && holds.get(key) === how);
  const [byName, key] = [search(sheet.spells, typed), fold(typed)];
  const matches = new Set([
    ...byName.filter((spell) => spell.key.includes(key)),
    ...byWords('starts'),
    ...byWords('inside'),
  ]);
  const found = castableFirst(matches.size > 0 ? [...matches] : byName, typed);
  return {
    ...sheet,
    found: { typed, total: found.length, keys: found.slice(0, MOST_SUGGESTIONS).map((spell) => spell.key) },
  };
}
