// Creates and saves a character's profile, which is its name and its casting stats.

import type { Rules } from '../../engine/rules.js';
import type { Character, Profile, Stats } from '../../store/characters/characters.js';
import { flag, idOf } from '../../store/connection.js';
import { LIMITS } from '../../text/limits.js';
import { fold, requireVisibleName } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { formatNumber } from '../../text/words.js';
import { isGm } from '../tables/permissions.js';
import { secrecyOf } from '../tables/secrecy.js';
import { asker, ensurePlayer, mustExist, type Table } from '../tables/table.js';
import type { Member } from '../tables/types.js';
import { charactersNamed, charactersOf, retiredRefusal, withoutRetired } from './choose.js';
import type { CharacterChoice, GivenStats } from './types.js';

export const NO_STATS: Stats = { pedhetl: null, hlakme: null, will: null, magus: null, health: null };

/** True if the character is a Magus. Having Will makes it one, unless it was explicitly marked otherwise. */
export function isMagus({ will, magus }: Stats): boolean {
  return magus === null ? will !== null : magus === 1;
}

/** Returns stats without those that belong to a rule that the table does not play. Hlákme stays, for its tests. */
export function statsAsPlayed<T extends Stats>(stats: T, { dice, points }: Rules): T {
  if (!dice) return { ...stats, pedhetl: null };
  return points ? stats : { ...stats, will: null, magus: null };
}

/** True if this member is a GM, so that a character made for or given to them is an NPC. */
export function isForGm(table: Table, { id: user, roles = [], moderator = false }: Member): boolean {
  return user === table.seat.user ? isGm(table) : isGm(table, { user, roles, moderator });
}

/** With no `name`, the character is named after its owner. `byDice` is true when a cast or a roll creates it. */
export function newProfile(
  table: Table,
  owner: Member,
  { name: typed, ...how }: { name?: string; inSecret?: boolean; byDice?: boolean },
): Profile {
  const name = typed ?? owner.name ?? 'Player';
  const npc = isForGm(table, owner);
  const { tellsName } = secrecyOf(table, { kind: 'create', npc, ...how });
  return {
    name: requireVisibleName(name),
    key: fold(name),
    ...NO_STATS,
    npc: flag(npc),
    secretName: flag(!tellsName),
    autoNamed: flag(typed === undefined),
    retired: 0,
    retiredByGm: 0,
  };
}

export function withNewName<T extends Profile>(profile: T, name: string): T {
  return name === profile.name
    ? profile
    : { ...profile, name: requireVisibleName(name), key: fold(name), autoNamed: 0 };
}

export function withStats<T extends Profile>(profile: T, given: GivenStats): T {
  return {
    ...profile,
    pedhetl: given.pedhetl ?? profile.pedhetl,
    hlakme: given.hlakme ?? profile.hlakme,
    will: given.will ?? profile.will,
    magus: given.magus === undefined ? profile.magus : flag(given.magus),
    health: given.health === undefined ? profile.health : given.health || null,
  };
}

export function givesStats({ pedhetl, hlakme, will }: GivenStats): boolean {
  return (pedhetl ?? hlakme ?? will) !== undefined;
}

export function statsDiffer(a: Stats, b: Stats): boolean {
  return (
    a.pedhetl !== b.pedhetl ||
    a.hlakme !== b.hlakme ||
    a.will !== b.will ||
    a.magus !== b.magus ||
    a.health !== b.health
  );
}

/** Names the fixed stat that a change would alter, if there is one. A stat that was never set can still be given. */
export function fixedStatChanged(was: Stats, now: Stats): string | undefined {
  if (was.pedhetl !== null && was.pedhetl !== now.pedhetl) return `Pedhétl of ${was.pedhetl}`;
  if (was.will !== null && was.will !== now.will) return `Will of ${was.will}`;
  return undefined;
}

/** True if a command named no character although its player has several, so that it acted on the one in use. */
export function wasChosenByDefault(table: Table, whose: CharacterChoice, was: Character): boolean {
  return whose.character === undefined && withoutRetired(charactersOf(table, was.user)).length > 1;
}

/** Refuses a second character of one name for this user, or one too many. Only the table's limit applies to NPCs. */
export function requireCanOwn(owned: readonly Character[], { name, npc }: Pick<Profile, 'name' | 'npc'>): void {
  const [namesake] = charactersNamed(owned, name);
  if (namesake?.retired) throw retiredRefusal(namesake);
  if (namesake) {
    throw new Refusal(`${quote(namesake.name)} exists already.`, {
      typed: 'Choose another name, or change it with /character edit.',
      tapped: 'Choose another name.',
    });
  }
  if (npc || owned.filter((character) => !character.npc).length < LIMITS.characters) return;
  throw new Refusal(`A player has at most ${LIMITS.characters} characters here.`, {
    typed: 'Free one with /character delete.',
    tapped: 'A GM can delete one.',
    place: 'panelCharacter',
  });
}

export function requireSpaceAtTable(table: Table): void {
  if ((table.store.characters.count.get(table.id) ?? 0) < LIMITS.charactersATable) return;
  const fix =
    charactersOf(table).length > 0
      ? 'Ask a GM to free some with /character delete.'
      : `A first cast still makes yours, so type this with your own figures: /cast ${table.rules.dice ? 'level:3 pedhetl:4 hlakme:4' : 'spell:Fire Dart'}`;
  throw new Refusal(`A table has at most ${formatNumber(LIMITS.charactersATable)} characters.`, {
    typed: fix,
    tapped: 'A GM can delete some.',
    place: 'panelCharacter',
  });
}

export function addCharacter(
  table: Table,
  owner: Member,
  profile: Profile,
  owned: readonly Character[] = charactersOf(table, owner.id),
): Character {
  const { store } = table;
  requireCanOwn(owned, profile);
  const player = ensurePlayer(table, owner.id, owner.name);
  const id = idOf(store.characters.add.run(player, profile));
  if (owner.id !== table.seat.user) return mustExist(store.characters.byId.get(table.id, id));
  return {
    id,
    player,
    user: owner.id,
    playerName: table.seat.name,
    chosen: 0,
    drain: 0,
    spent: 0,
    damage: 0,
    ...profile,
  };
}

/** Adds a character for the asker, as a first cast does. A player's first character is allowed even at a full table. */
export function addOwnCharacter(table: Table, profile: Profile): Character {
  const owned = charactersOf(table);
  if (owned.length > 0) requireSpaceAtTable(table);
  return addCharacter(table, asker(table), profile, owned);
}

export function updateCharacter({ store }: Table, was: Character, now: Profile): Character {
  const isSame =
    !statsDiffer(was, now) &&
    was.name === now.name &&
    was.retired === now.retired &&
    was.retiredByGm === now.retiredByGm;
  if (isSame) return was;
  store.characters.update.run(was.id, now);
  return { ...was, ...now };
}
