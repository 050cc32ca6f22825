// Which message shows an entry, so that an undo can mark it.

import { flag } from '../../store/connection.js';
import type { GameServices } from '../table/table.js';
import { markBoardStale } from './kept.js';
import type { Posted } from './types.js';

export function markIfUndone(services: GameServices, entry: number): void {
  const table = services.store.cards.addIfUndone.get(entry);
  if (table !== undefined) markBoardStale(services, table);
}

/** An undo may have come before its message was known. */
export function notePosted(services: GameServices, posted: readonly Posted[]): void {
  for (const each of posted) {
    services.store.cards.notePosted.run({ ...each, opened: flag(each.opened) });
    markIfUndone(services, each.entry);
  }
}
