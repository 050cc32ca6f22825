// Works out what a cast or a roll is aimed at, and what each audience may know of that.

import type { Character, IndexedCharacter } from '../../store/characters/characters.js';
import { flag } from '../../store/connection.js';
import { LIMITS, MOST_SUGGESTIONS } from '../../text/limits.js';
import { fold, noLongerThan, requireVisibleName } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { nearestSpellings, search, wordsIn } from '../../text/search.js';
import { listInWords } from '../../text/words.js';
import { retiredRefusal, withoutRetired } from '../characters/choose.js';
import type { TargetView } from '../characters/types.js';
import { isGm } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import type { Audience } from '../tables/visibility.js';
import { visibilityOf } from '../tables/visibility.js';
import type { Aimed, NearMiss, Target } from './types.js';

/** Lists the characters whose names the asker may know. To anyone else, a hidden NPC's name is just words. */
function knownAmong<T extends IndexedCharacter>(table: Table, characters: readonly T[]): T[] {
  return characters.filter((character) => visibilityOf(table, 'asker', { character }).name);
}

/** Tells namesakes apart by their players, as in "Kor (Sam)". */
function withPlayer({ name, playerName }: Character): string {
  return `${name} (${playerName})`;
}

/** Returns the characters in play that have this name, or if there are none the retired ones. */
function knownNamed(table: Table, name: string): Character[] {
  const known = knownAmong(table, table.store.characters.named.all(table.id, fold(name)));
  const inPlay = withoutRetired(known);
  return inPlay.length > 0 ? inPlay : known;
}

function targetNamed(table: Table, typed: string): Target {
  const namesakes = knownNamed(table, typed);
  if (namesakes.length > 1) {
    const choices = namesakes.slice(0, 5).map((character) => quote(withPlayer(character)));
    throw new Refusal(
      `Several characters are called ${quote(typed)}. For the target, write ${listInWords(choices, 'or')}.`,
    );
  }
  const byPlayer = (): Character | undefined =>
    knownNamed(table, typed.replace(/\([^(]*\)$/, '')).find((character) => fold(withPlayer(character)) === fold(typed));
  const character = namesakes[0] ?? byPlayer();
  // A retired character's name is not taken as a label, because it may be a secret.
  if (character?.retired) throw retiredRefusal(character);
  return character ? { character } : { label: requireVisibleName(noLongerThan('target', typed, LIMITS.name)) };
}

/** Returns the target that was typed, or the character whose id a button or a draft holds. */
export function findTarget(table: Table, which: string | number | undefined): Target | undefined {
  if (which === undefined) return undefined;
  if (typeof which === 'string') return targetNamed(table, which);
  const found = table.store.characters.byId.get(table.id, which);
  const [character] = knownAmong(table, withoutRetired(found ? [found] : []));
  if (character) return { character };
  // The refusal is the same for a hidden, a retired and a deleted character, so that it does not reveal a hidden one.
  throw new Refusal(
    'That target is out of play or out of sight, so nothing was rolled. Choose another with Target, on your sheet.',
  );
}

export function nameOfTarget(target: Target | undefined): string | undefined {
  return target?.character?.name ?? target?.label;
}

/** Returns the way to aim at an earlier entry's target again. */
export function targetOfEntry({ target, targetLabel }: Aimed): string | number | undefined {
  return target ?? targetLabel ?? undefined;
}

export function seeTarget(table: Table, audience: Audience, { target, targetLabel }: Aimed): TargetView | undefined {
  if (target === null) return targetLabel === null ? undefined : { name: targetLabel, isCharacter: false };
  const character = table.store.characters.byId.get(table.id, target);
  return {
    name: character && visibilityOf(table, audience, { character }).name ? character.name : null,
    isCharacter: true,
  };
}

/** Lists the characters that the asker may aim at, opponents first: NPCs for a player, and the party for a GM. */
export function possibleTargets(table: Table): IndexedCharacter[] {
  const ownSide = flag(isGm(table));
  const isOwnSide = ({ npc }: IndexedCharacter): number => Number(npc === ownSide);
  return knownAmong(table, withoutRetired(table.store.characters.index.all(table.id))).sort(
    (a, b) => isOwnSide(a) - isOwnSide(b),
  );
}

export function suggestTargets(table: Table, typed: string): string[] {
  const matches = search(possibleTargets(table), typed, { most: MOST_SUGGESTIONS });
  const names = [...new Set(matches.map(({ name }) => name))].flatMap((name) => {
    const namesakes = knownNamed(table, name);
    return namesakes.length > 1 ? namesakes.map(withPlayer) : name;
  });
  return [...new Set(names)];
}

/**
 * Returns the characters that the asker may have meant by a target that was taken as a label, such as "Guard" for
 * "Guard 1". Any words make a good label, so the match is stricter than a search's.
 */
export function nearMissOf(table: Table, target: TargetView | undefined): NearMiss | undefined {
  if (!target?.name || target.isCharacter) return undefined;
  const [label, key] = [target.name, fold(target.name)];
  const inPlay = withoutRetired(table.store.characters.index.all(table.id));
  const withThoseWords = inPlay.filter((each) => each.key.includes(key) && wordsIn(each.name, label) === 'starts');
  const near = knownAmong(table, [...withThoseWords, ...nearestSpellings(inPlay, label, inPlay.length, 0)]);
  const names = [...new Set(near.map(({ name }) => name))].slice(0, 3);
  return names.length > 0 ? { label, names } : undefined;
}
