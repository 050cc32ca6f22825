import { quote, Refusal } from '../../text/refusal.js';
import { permit } from '../tables/permissions.js';
import { isHiddenNpc } from '../tables/secrecy.js';
import { asker, type Table } from '../tables/table.js';
import type { Member } from '../tables/types.js';
import { resultOf } from '../tables/visibility.js';
import type { ForChannel, Result } from '../types.js';
import { charactersOf, chooseCharacter, inUseAmong, retiredRefusal } from './choose.js';
import { changeCharacter } from './journalled.js';
import { addCharacter, newProfile, requireSpaceAtTable, withStats } from './profile.js';
import type {
  CharacterChoice,
  CharacterCreated,
  CharacterDeleted,
  CharacterNews,
  CharacterView,
  GivenStats,
} from './types.js';
import { casterNameOf, characterNewsOf, characterResult, characterViewOf, isTableNews } from './views.js';

export function createCharacter(
  table: Table,
  options: GivenStats & { name?: string; player?: Member; secret?: boolean },
): Result<CharacterCreated> {
  const owner = options.player ?? asker(table);
  permit(table, 'createCharacter', owner.id);
  requireSpaceAtTable(table);
  const profile = newProfile(table, owner, { name: options.name, inSecret: options.secret });
  const character = addCharacter(table, owner, withStats(profile, options));
  const inUse = inUseAmong(charactersOf(table, owner.id)) ?? character;
  return resultOf(isTableNews(table, character, 'name'), (audience) => ({
    ...characterNewsOf(table, audience, character),
    inUse: { name: casterNameOf(table, inUse, audience).character, isNew: inUse.id === character.id },
  }));
}

/**
 * Makes a character the one that its player casts with. Choosing a retired character brings it back, and the table is
 * told.
 */
export function useCharacter(
  table: Table,
  name: string,
): { view: CharacterView; returned?: ForChannel<CharacterNews> } {
  const was = chooseCharacter(table, { character: name }, 'useCharacter');
  const character = changeCharacter(table, was, { ...was, retired: 0 });
  table.store.players.choose.run(character.id, character.player);
  if (!character.npc) table.store.calls.switchCharacter.run(character.id, character.player, table.id);
  return {
    view: characterViewOf(table, character, 'asker'),
    returned: was.retired ? characterResult(table, character).forChannel : undefined,
  };
}

export function retireCharacter(table: Table, whose: CharacterChoice): Result<CharacterNews> {
  const was = chooseCharacter(table, whose, 'retireCharacter');
  if (was.retired) throw retiredRefusal(was);
  return characterResult(table, changeCharacter(table, was, { ...was, retired: 1 }));
}

export function deleteCharacter(table: Table, whose: CharacterChoice): Result<CharacterDeleted> {
  const { store } = table;
  const character = chooseCharacter(table, whose, 'deleteCharacter');
  const drainedIn = store.characters.drainedIn.get(character.id);
  if (drainedIn) {
    const instead = `${quote(character.name)} is drained in ${quote(drainedIn.name)}; /character retire sets it aside.`;
    permit(table, 'deleteDrained', undefined, instead);
  }
  store.proposals.detach.run(character.id);
  const lessons = store.proposals.removeLessons.run(character.id).changes;
  store.spells.unteachAll.run(character.id);
  store.stats.removeAll.run(character.id);
  store.effects.removeAllOn.run(character.id);
  store.characters.blank.run(character.id);
  return resultOf(isTableNews(table, character, 'figures'), (audience) => ({
    ...characterNewsOf(table, audience, character),
    lessons,
  }));
}

/** Makes a hidden NPC's name public, permanently. */
export function introduceNpc(table: Table, id: number): Result<CharacterNews> {
  permit(table, 'usePanel');
  const was = chooseCharacter(table, { character: id }, 'cast');
  if (!isHiddenNpc(table, was))
    throw new Refusal(`${quote(was.name)} is not a hidden NPC, so it needs no introducing.`);
  table.store.characters.makeNamePublic.run(id);
  return resultOf(true, (audience) => characterNewsOf(table, audience, { ...was, secretName: 0 }));
}
