// Characters changing hands.

import type { Character } from '../../store/characters/characters.js';
import { flag } from '../../store/connection.js';
import { quote, Refusal } from '../../text/refusal.js';
import { permit } from '../tables/permissions.js';
import { scenarioById, summarize } from '../tables/scenarios.js';
import { secrecyOf } from '../tables/secrecy.js';
import { asker, enrol, mustExist, type Table } from '../tables/table.js';
import type { Member } from '../tables/types.js';
import { resultOf, sightOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import { Ambiguous, charactersOf, chooseCharacter, inUseAmong, named } from './choose.js';
import { isForGm, requireRoomFor } from './profile.js';
import type { Claimable, Claims, Given } from './types.js';
import { isTableNews, newsOf, viewOf } from './views.js';

export function giveCharacter(table: Table, options: { character: string; player: Member }): Result<Given> {
  permit(table, 'giveCharacter');
  return handOver(table, characterToGive(table, options.character), options.player);
}

function handOver(table: Table, was: Character, receiver: Member): Result<Given> {
  const { store } = table;
  const npc = isForGm(table, receiver);
  if (was.user === receiver.id && was.npc === flag(npc)) {
    throw new Refusal(`${quote(was.name)} is theirs already. Name the player who is to have it.`);
  }
  if (was.user !== receiver.id) {
    if (named(charactersOf(table, receiver.id), was.name).length > 0) throw namesakes(was.name);
    requireRoomFor(table, receiver.id, { name: was.name, npc: flag(npc) });
  }

  const player = enrol(table, receiver.id, receiver.name);
  // An older character would otherwise take over as the one in use.
  const inUse = inUseAmong(charactersOf(table, receiver.id));
  if (inUse) store.players.choose.run(inUse.id, player);
  store.characters.give.run(player, flag(npc), was.id);
  const hasPast = store.journal.anyChangeTo.get(was.id) !== undefined;
  if (secrecyOf(table, { kind: 'give', npc, was, hasPast }).tellsName) store.characters.makeNamePublic.run(was.id);
  if (was.user === null) store.proposals.handAll.run(player, was.id);
  else store.proposals.detach.run(was.id);
  store.proposals.handLessons.run(player, was.id);
  const character = mustExist(store.characters.byId.get(table.id, was.id));
  return resultOf(isTableNews(table, character, 'name'), (audience) => ({
    ...newsOf(table, audience, character),
    from: was.playerName,
  }));
}

function namesakes(name: string): Refusal {
  return new Refusal(
    `Several characters are called ${quote(name)}. Rename one first, with /character edit and its player, and then give it.`,
  );
}

/** Here `player` is who receives, so it cannot say whose is meant. */
function characterToGive(table: Table, name: string): Character {
  try {
    return chooseCharacter(table, { character: name }, 'giveCharacter');
  } catch (error) {
    throw error instanceof Ambiguous ? namesakes(name) : error;
  }
}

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
