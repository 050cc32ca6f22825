// Lets players claim the characters that an import brought.

import type { Character } from '../../store/characters/characters.js';
import { quote, Refusal } from '../../text/refusal.js';
import { charactersNamed, charactersOf } from '../characters/choose.js';
import { handOver } from '../characters/give.js';
import type { CharacterGiven } from '../characters/types.js';
import { characterViewOf } from '../characters/views.js';
import { scenarioById, summarizeScenario } from '../tables/scenarios.js';
import { asker, ensurePlayer, type Table } from '../tables/table.js';
import { visibilityOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import type { ClaimableCharacter, ClaimList } from './types.js';

/**
 * True if a player may claim the character. A GM must hand out an ownerless one that is retired or has a secret name.
 */
function mayBeClaimed(table: Table, character: Character): boolean {
  return character.user === null && !character.retired && visibilityOf(table, 'table', { character }).name;
}

export function claimableCharacters(table: Table): ClaimableCharacter[] {
  return charactersOf(table, null)
    .filter((character) => mayBeClaimed(table, character))
    .map((character) => ({ ...characterViewOf(table, character, 'table'), id: character.id }));
}

/**
 * Lists the characters that can be claimed. `scenario` is the id of the scenario that the import opened, if it opened
 * one.
 */
export function listUnclaimedCharacters(table: Table, scenario?: number): ClaimList {
  return {
    characters: claimableCharacters(table),
    scenario: scenario === undefined ? undefined : summarizeScenario(scenarioById(table, scenario)),
  };
}

export function claimCharacter(table: Table, id: number): Result<CharacterGiven> {
  const { store } = table;
  const was = store.characters.byId.get(table.id, id);
  if (!was || !mayBeClaimed(table, was)) {
    throw new Refusal('That character is not there to claim any more.', {
      typed: 'Pick another, or type /cast to make your own.',
      tapped: 'Pick another, or make your own.',
      place: 'sheet',
    });
  }
  if (charactersNamed(charactersOf(table), was.name).length > 0) {
    throw new Refusal(`You have a character called ${quote(was.name)} already.`, {
      typed: 'Rename yours with /character edit, and pick it again.',
      tapped: 'Rename yours with Edit, on its sheet, and pick it again.',
      place: 'sheet',
    });
  }
  const given = handOver(table, was, asker(table));
  store.players.choose.run(id, ensurePlayer(table));
  return given;
}
