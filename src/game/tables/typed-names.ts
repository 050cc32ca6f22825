// Tells whether a character's name that was typed into a command is a secret from the channel that it was typed in.

import { fold } from '../../text/names.js';
import type { Table } from './table.js';
import { hasOnlyGmReaders } from './table.js';
import type { Audience } from './visibility.js';
import { visibilityOf } from './visibility.js';

/** A name is `unused` when the asker knows of no character by it, so that a player's guess at a secret changes nothing. */
export type NameStatus = 'public' | 'secret' | 'unused';

function statusOf(table: Table, typed: string): NameStatus {
  const characters = table.store.characters.named.all(table.id, fold(typed));
  const isSeenBy = (audience: Audience): boolean =>
    characters.some((character) => visibilityOf(table, audience, { character }).name);
  if (isSeenBy('channel')) return 'public';
  return isSeenBy('asker') ? 'secret' : 'unused';
}

export function statusOfNames(table: Table, names: readonly string[]): NameStatus[] {
  return names.map((name) => (hasOnlyGmReaders(table) ? 'public' : statusOf(table, name)));
}
