// Lets players claim the characters that an import brought.

import type { Character } from '../../store/characters/characters.js';
import { quote, Refusal } from '../../text/refusal.js';
import { charactersOf, named } from '../characters/choose.js';
import { handOver } from '../characters/give.js';
import type { Given } from '../characters/types.js';
import { viewOf } from '../characters/views.js';
import { scenarioById, summarize } from '../tables/scenarios.js';
import { asker, enrol, type Table } from '../tables/table.js';
import { sightOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import type { Claimable, Claims } from './types.js';

/** A GM gives the others that have no player: those whose names are secret, or who are retired. */
function mayBeClaimed(table: Table, character: Character): boolean {
  return character.user === null && !character.retired && sightOf(table, 'table', { character }).name;
}

export function claimable(table: Table): Claimable[] {
  return charactersOf(table, null)
    .filter((character) => mayBeClaimed(table, character))
    .map((character) => ({ ...viewOf(table, character, 'table'), id: character.id }));
}

/** `scenario` is the one that the campaign opened, if it did. */
export function claims(table: Table, scenario?: number): Claims {
  return {
    characters: claimable(table),
    scenario: scenario === undefined ? undefined : summarize(scenarioById(table, scenario)),
  };
}

export function claimCharacter(table: Table, id: number): Result<Given> {
  const { store } = table;
  const was = store.characters.byId.get(table.id, id);
  if (!was || !mayBeClaimed(table, was)) {
    throw new Refusal('That character is not there to claim any more. Pick another, or type /cast to make your own.');
  }
  if (named(charactersOf(table), was.name).length > 0) {
    throw new Refusal(
      `You have a character called ${quote(was.name)} already. Rename yours with /character edit, and pick it again.`,
    );
  }
  const given = handOver(table, was, asker(table));
  store.players.choose.run(id, enrol(table));
  return given;
}
