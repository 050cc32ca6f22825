// Making characters, changing them, and seeing them off.

import type { Character } from '../../store/characters.js';
import { flag } from '../../store/connection.js';
import { fold, legible } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { permit } from '../table/permissions.js';
import { enrol, inRoom, mustExist, type Table } from '../table/table.js';
import type { Member } from '../table/types.js';
import { sightOf } from '../table/visibility.js';
import { Ambiguous, charactersOf, chooseCharacter, inUseAmong, isRetired, named } from './choose.js';
import {
  addCharacter,
  asker,
  fixedStatChanged,
  isForGm,
  newProfile,
  requireRoomFor,
  statsDiffer,
  updateCharacter,
  wasUnasked,
  withStats,
} from './profile.js';
import type { CharacterNews, CharacterView, Created, Edited, Given, GivenStats, Whose } from './types.js';
import { newsOf, viewOf } from './views.js';

export function createCharacter(table: Table, options: GivenStats & { name: string; player?: Member }): Created {
  const owner = options.player ?? asker(table);
  permit(table, 'createCharacter', owner.id);
  const character = addCharacter(
    table,
    owner,
    withStats(newProfile(table, options.name, owner, inRoom(table)), options),
  );
  const news = newsOf(table, character, undefined, false);
  const inUse = inUseAmong(charactersOf(table, owner.id)) ?? character;
  const isNamed = sightOf(table, news.private ? 'asker' : 'channel', { character: inUse }).name;
  return { ...news, inUse: { name: inUse.name, isNew: inUse.id === character.id, isNamed } };
}

export function editCharacter(table: Table, options: GivenStats & Whose & { name?: string }): Edited {
  const was = chooseCharacter(table, options, 'editCharacter');
  const name = options.name ?? was.name;
  const [namesake] = named(charactersOf(table, was.user), name);
  if (namesake && namesake.id !== was.id) {
    throw new Refusal(
      `${quote(namesake.name)} exists already, and name would rename ${quote(was.name)}. ` +
        `To edit that one, use character:${namesake.name} instead.`,
    );
  }
  const now = withStats({ ...was, name: name === was.name ? name : legible(name), key: fold(name) }, options);
  if (!statsDiffer(was, now) && name === was.name) {
    throw new Refusal(`That leaves ${quote(name)} as it is. Give a new name, pedhetl, hlakme, will or magus.`);
  }
  const fixed = fixedStatChanged(was, now);
  if (fixed && table.store.journal.standingCastBy.get(was.id)) {
    permit(table, 'changeFixedStat', undefined, `${quote(was.name)} keeps its ${fixed}.`);
  }
  const news = newsOf(table, updateCharacter(table, was, now), was, statsDiffer(was, now));
  return { ...news, unasked: wasUnasked(table, options, was) ? was.name : undefined };
}

/** Choosing a retired character brings it back, which the table hears of. */
export function useCharacter(table: Table, name: string): { view: CharacterView; returned?: CharacterNews } {
  const was = chooseCharacter(table, { character: name }, 'useCharacter');
  const character = updateCharacter(table, was, { ...was, retired: 0 });
  table.store.players.choose.run(character.id, character.player);
  return { view: viewOf(table, character, 'asker'), returned: was.retired ? newsOf(table, character) : undefined };
}

export function retireCharacter(table: Table, whose: Whose): CharacterNews {
  const was = chooseCharacter(table, whose, 'retireCharacter');
  if (was.retired) throw isRetired(was);
  return newsOf(table, updateCharacter(table, was, { ...was, retired: 1 }));
}

export function giveCharacter(table: Table, options: { character: string; player: Member }): Given {
  const { store } = table;
  const { player: receiver } = options;
  permit(table, 'giveCharacter');
  const was = characterToGive(table, options.character);
  const npc = isForGm(table, receiver);
  if (was.user === receiver.id && was.npc === flag(npc)) {
    throw new Refusal(`${quote(was.name)} is theirs already. Name the player who is to have it.`);
  }
  if (was.user !== receiver.id) {
    if (named(charactersOf(table, receiver.id), was.name).length > 0) throw namesakes(was.name);
    requireRoomFor(table, receiver.id, was.name);
  }

  const player = enrol(table, receiver.id, receiver.name);
  // An older character would otherwise take over as the one in use.
  const inUse = inUseAmong(charactersOf(table, receiver.id));
  if (inUse) store.players.choose.run(inUse.id, player);
  // One prepared by a GM joins the party by name. One with a secret past stays unnamed until it casts in public.
  const isIntroduced = was.npc && !npc && !inRoom(table) && !store.journal.anyChangeTo.get(was.id);
  store.characters.give.run(player, flag(npc), isIntroduced ? 0 : was.secretName, was.id);
  store.proposals.detach.run(was.id);
  store.proposals.handLessons.run(player, was.id);
  const character = mustExist(store.characters.byId.get(table.id, was.id));
  return { ...newsOf(table, character, undefined, false), from: was.playerName };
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

/** Also says how many requests to learn a spell went with it. */
export function deleteCharacter(table: Table, whose: Whose): CharacterNews & { lessons: number } {
  const { store } = table;
  const character = chooseCharacter(table, whose, 'deleteCharacter');
  const drainedIn = store.characters.drainedIn.get(character.id);
  if (drainedIn) {
    const instead = `${quote(character.name)} is drained in ${quote(drainedIn.name)}; /character retire sets it aside.`;
    permit(table, 'deleteDrained', undefined, instead);
  }
  const news = newsOf(table, character);
  store.proposals.detach.run(character.id);
  const lessons = store.proposals.removeLessons.run(character.id).changes;
  store.spells.unteachAll.run(character.id);
  store.effects.removeAllOn.run(character.id);
  store.characters.blank.run(character.id);
  return { ...news, lessons };
}
