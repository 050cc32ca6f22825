// Gives a character to another player.

import type { Character } from '../../store/characters/characters.js';
import { flag } from '../../store/connection.js';
import { quote, Refusal } from '../../text/refusal.js';
import { permit } from '../tables/permissions.js';
import { secrecyOf } from '../tables/secrecy.js';
import { ensurePlayer, mustExist, type Table } from '../tables/table.js';
import type { Member } from '../tables/types.js';
import { resultOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import { AmbiguousCharacter, charactersNamed, charactersOf, chooseCharacter, inUseAmong } from './choose.js';
import { isForGm, requireCanOwn } from './profile.js';
import type { CharacterGiven } from './types.js';
import { characterNewsOf, isTableNews } from './views.js';

export function giveCharacter(
  table: Table,
  options: { character: string | number; player: Member },
): Result<CharacterGiven> {
  permit(table, 'giveCharacter');
  return handOver(table, characterToGive(table, options.character), options.player);
}

export function handOver(table: Table, was: Character, receiver: Member): Result<CharacterGiven> {
  const { store } = table;
  const npc = isForGm(table, receiver);
  if (was.user === receiver.id && was.npc === flag(npc)) {
    throw new Refusal(`${quote(was.name)} is theirs already. Name the player who is to have it.`);
  }
  if (was.user !== receiver.id) {
    if (charactersNamed(charactersOf(table, receiver.id), was.name).length > 0) throw namesakes(was.name);
    requireCanOwn(charactersOf(table, receiver.id), { name: was.name, npc: flag(npc) });
  }

  const player = ensurePlayer(table, receiver.id, receiver.name);
  // The receiver's current character is pinned, or a gift with an older id would become the one in use.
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
    ...characterNewsOf(table, audience, character),
    from: was.playerName,
  }));
}

function namesakes(name: string): Refusal {
  return new Refusal(`Several characters are called ${quote(name)}.`, {
    typed: 'Rename one first, with /character edit and its player, and then give it.',
    tapped: 'Rename one first, with Edit on its sheet.',
    place: 'panelCharacter',
  });
}

/** Finds the character by name alone, because in this command `player` is the receiver and cannot say whose it is. */
function characterToGive(table: Table, name: string | number): Character {
  try {
    return chooseCharacter(table, { character: name }, 'giveCharacter');
  } catch (error) {
    throw error instanceof AmbiguousCharacter ? namesakes(String(name)) : error;
  }
}
