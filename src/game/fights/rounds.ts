// Counts the rounds of a fight. The round is read from the journal, so undoing an entry puts it back exactly.

import type { Table } from '../tables/table.js';
import type { Audience } from '../tables/visibility.js';
import { visibilityOf } from '../tables/visibility.js';
import type { FightRound } from './types.js';

/** Returns the round that the running scenario is in, or undefined if no fight is on. */
export function currentRound({ store, id }: Table): FightRound | undefined {
  const last = store.fights.lastRound.get(id);
  return last?.round ? last : undefined;
}

/** True if the audience has seen the character cast or roll in this round. */
export function hasActed(
  table: Table,
  audience: Audience,
  character: number,
  { entry: began, scenario }: FightRound,
): boolean {
  // A round that nobody ends can hold any number of entries, so they are read only up to the first that counts.
  for (const entry of table.store.fights.diceSince.iterate(character, began, scenario))
    if (visibilityOf(table, audience, { entry }).name) return true;
  return false;
}
