import { flag } from '../../store/connection.js';
import { quote, Refusal } from '../../text/refusal.js';
import { may, permit } from '../tables/permissions.js';
import { runningOrPlaceholderScenario } from '../tables/scenarios.js';
import { isHiddenNpc } from '../tables/secrecy.js';
import { asker, type Table } from '../tables/table.js';
import type { Member } from '../tables/types.js';
import { resultOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import { charactersOf, chooseCharacter, findCharacter, inUseAmong, retiredRefusal } from './choose.js';
import { changeCharacter } from './journalled.js';
import { addCharacter, newProfile, requireCanOwn, requireSpaceAtTable, withStats } from './profile.js';
import type {
  CharacterChoice,
  CharacterCreated,
  CharacterDeleted,
  CharacterInUse,
  CharacterNews,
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

/** Brings a retired character back into play. Its player may, unless it was a GM who retired it. */
export function bringBack(table: Table, whose: CharacterChoice): Result<CharacterNews> {
  const was = chooseCharacter(table, whose, 'retireCharacter');
  if (!was.retired) throw new Refusal(`${quote(was.name)} is in play already. A GM casts for it from its sheet.`);
  if (was.retiredByGm) permit(table, 'overruleRetirement');
  return characterResult(table, changeCharacter(table, was, { ...was, retired: 0, retiredByGm: 0 }));
}

/**
 * Makes a character the one that its player casts with, and brings it back if it is retired. A GM who names another
 * player's character only brings it back.
 */
export function useCharacter(table: Table, which: string | number): CharacterInUse {
  const own = findCharacter(table, { character: which }, 'useCharacter');
  if (!own && may(table, 'overruleRetirement')) return { returned: bringBack(table, { character: which }) };
  const character = own ?? chooseCharacter(table, { character: which }, 'useCharacter');
  const returned = character.retired ? bringBack(table, { character: character.id }) : undefined;
  table.store.players.choose.run(character.id, character.player);
  if (!character.npc) table.store.calls.switchCharacter.run(character.id, character.player, table.id);
  return { view: characterViewOf(table, character, 'asker'), returned };
}

export function retireCharacter(table: Table, whose: CharacterChoice): Result<CharacterNews> {
  const was = chooseCharacter(table, whose, 'retireCharacter');
  if (was.retired) throw retiredRefusal(was);
  const retiredByGm = flag(was.user !== table.seat.user);
  return characterResult(table, changeCharacter(table, was, { ...was, retired: 1, retiredByGm }));
}

export function deleteCharacter(table: Table, whose: CharacterChoice): Result<CharacterDeleted> {
  const { store } = table;
  const character = chooseCharacter(table, whose, 'deleteCharacter');
  if (character.retiredByGm) permit(table, 'overruleRetirement');
  const drainedIn = store.characters.drainedIn.get(character.id);
  if (drainedIn) {
    const instead = `${quote(character.name)} is drained or hurt in ${quote(drainedIn.name)}; /character retire sets it aside.`;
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
  table.store.characters.putOnBoard.run(id, runningOrPlaceholderScenario(table).id);
  return resultOf(true, (audience) => characterNewsOf(table, audience, { ...was, secretName: 0 }));
}

/** Makes a GM's NPC a member of the party, so that its name and totals are public and calls include it. */
export function joinParty(table: Table, id: number): Result<CharacterNews> {
  permit(table, 'usePanel');
  const was = chooseCharacter(table, { character: id }, 'cast');
  if (!was.npc) throw new Refusal(`${quote(was.name)} is in the party already.`);
  const others = charactersOf(table, was.user).filter((character) => character.id !== id);
  requireCanOwn(others, { name: was.name, npc: 0 });
  table.store.characters.give.run(was.player, 0, id);
  table.store.characters.makeNamePublic.run(id);
  return resultOf(true, (audience) => characterNewsOf(table, audience, { ...was, npc: 0, secretName: 0 }));
}
