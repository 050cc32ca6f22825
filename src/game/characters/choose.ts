// Works out which character a request means. Every command chooses its character here.

import type { Character, IndexedCharacter } from '../../store/characters/characters.js';
import { fold } from '../../text/names.js';
import { quote, Refusal, see } from '../../text/refusal.js';
import { didYouMean, search } from '../../text/search.js';
import { type Action, may, permit } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import type { Member, NamedPerson } from '../tables/types.js';
import { visibilityOf } from '../tables/visibility.js';
import type { CharacterChoice } from './types.js';

/** Thrown when several players have a character of one name. Its reply lets the asker pick the player. */
export class AmbiguousCharacter extends Refusal {
  constructor(
    name: string,
    readonly owners: readonly NamedPerson[],
  ) {
    super(`Several players have a character called ${quote(name)}. Say whose with player.`);
  }
}

/** The actions that a retired character is refused. */
const IN_PLAY: readonly Action[] = ['cast', 'rest', 'adjust', 'teach'];

/**
 * Returns a user's characters, which are the asker's by default. With null for the user, it returns the unclaimed ones.
 */
export function charactersOf({ store, id, seat }: Table, user: string | null = seat.user): Character[] {
  return store.characters.of.all(id, user);
}

export function withoutRetired<T extends IndexedCharacter>(characters: readonly T[]): T[] {
  return characters.filter(({ retired }) => !retired);
}

/** Returns the players' characters that are in play. */
export function partyCharacters({ store, id }: Table): IndexedCharacter[] {
  return withoutRetired(store.characters.index.all(id)).filter(({ npc, user }) => !npc && user !== null);
}

/** Returns the character in use: the one last chosen or cast with in public, or else the first that is not retired. */
export function inUseAmong(characters: readonly Character[]): Character | undefined {
  const inPlay = withoutRetired(characters);
  return inPlay.find(({ chosen }) => chosen) ?? inPlay[0];
}

export function charactersNamed(characters: readonly Character[], name: string): Character[] {
  const key = fold(name);
  return characters.filter((character) => character.key === key);
}

/** Returns the characters that the asker could mean by a name alone. */
function inReach(table: Table, { player }: CharacterChoice, action: Action): IndexedCharacter[] {
  return !player && may(table, action) ? table.store.characters.index.all(table.id) : charactersOf(table, player?.id);
}

function byId(table: Table, id: number, action: Action): Character {
  const character = table.store.characters.byId.get(table.id, id);
  if (character && may(table, action, character.user)) return character;
  throw new Refusal(
    'That character is not yours: it is gone, or someone else’s.',
    see('sheet', 'Type /cast for your own sheet.'),
  );
}

function byName(table: Table, whose: CharacterChoice, name: string | undefined, action: Action): Character | undefined {
  permit(table, action, whose.player?.id ?? table.seat.user);
  const owned = charactersOf(table, whose.player?.id);
  if (name === undefined) return inUseAmong(owned);
  const [own] = charactersNamed(owned, name);
  if (own && !own.retired) return own;

  const namesakes =
    !whose.player && may(table, action)
      ? table.store.characters.named.all(table.id, fold(name))
      : charactersNamed(owned, name);
  const likeliest =
    withoutRetired(namesakes).length > 0 && IN_PLAY.includes(action)
      ? withoutRetired(namesakes)
      : own
        ? [own]
        : namesakes;
  if (likeliest.length <= 1) return likeliest[0];
  // An unclaimed character wins a tie, because the others can be picked by naming their players and it cannot.
  const unclaimed = likeliest.find(({ user }) => user === null);
  if (unclaimed) return unclaimed;
  throw new AmbiguousCharacter(
    name,
    likeliest.flatMap(({ user, playerName }) => (user ? { kind: 'user', id: user, name: playerName } : [])),
  );
}

/**
 * Returns the named character, or else the one in use, or undefined. It is the asker's own, unless a GM names a player
 * or a character that only another player has.
 */
export function findCharacter(table: Table, whose: CharacterChoice, action: Action): Character | undefined {
  const { character: which } = whose;
  const character = typeof which === 'number' ? byId(table, which, action) : byName(table, whose, which, action);
  if (character?.retired && IN_PLAY.includes(action)) throw retiredRefusal(character);
  return character;
}

export function retiredRefusal({ name, retiredByGm, npc, user }: Character): Refusal {
  const who = retiredByGm || npc || user === null ? 'A GM' : 'Its player';
  return new Refusal(`${quote(name)} is retired.`, {
    typed: `${who} brings it back with /character use character:${name}`,
    tapped: 'A GM can bring it back from the panel.',
    place: 'panelCharacter',
  });
}

/**
 * Returns a refusal if the name belongs to another player's character, or an unclaimed one, that the asker may know of.
 */
export function otherPlayersCharacterRefusal(
  table: Table,
  { character: name, player }: CharacterChoice,
): Refusal | undefined {
  if (typeof name !== 'string' || player) return undefined;
  const other = table.store.characters.named
    .all(table.id, fold(name))
    .find((character) => visibilityOf(table, 'asker', { character }).name);
  if (!other) return undefined;
  return other.user === null
    ? new Refusal(`${quote(other.name)} is unclaimed.`, {
        typed: 'A GM hands it out with /character give, or a newcomer picks it after typing /cast.',
        tapped: 'A GM hands it out, or a newcomer picks it.',
        place: 'sheet',
      })
    : new Refusal(
        `${quote(other.name)} belongs to ${quote(other.playerName)}, so it is not yours to play. A GM can cast for it.`,
        see('sheet', '/character list shows yours.'),
      );
}

export function noSuchCharacter(table: Table, whose: CharacterChoice, action: Action, fix?: string): Refusal {
  const { character: name, player } = whose;
  if (typeof name === 'string') {
    const list = may(table, action) ? '/status secret:true shows all.' : '/character list shows yours.';
    const hint = didYouMean(inReach(table, whose, action), name);
    return (
      otherPlayersCharacterRefusal(table, whose) ??
      new Refusal(`There is no character called ${quote(name)}.${hint}`, see('sheet', fix ?? list))
    );
  }
  return player && player.id !== table.seat.user
    ? new Refusal(
        'That player has no character in play at this table.',
        see('panelCharacter', 'Make one with /character create, and name them as player.'),
      )
    : new Refusal(
        'You have no character in play at this table.',
        see('sheet', 'A first /cast or /character create makes one.'),
      );
}

export function chooseCharacter(table: Table, whose: CharacterChoice, action: Action): Character {
  const character = findCharacter(table, whose, action);
  if (character) return character;
  throw noSuchCharacter(table, whose, action);
}

/**
 * Returns names for autocomplete, with the asker's own first. Retired characters are suggested only for `/character
 * use`.
 */
export function suggestCharacters(table: Table, typed: string, action: Action, player?: Member): string[] {
  const reach = inReach(table, { player: may(table, action) ? player : undefined }, action);
  const offered = action === 'useCharacter' ? reach : withoutRetired(reach);
  return [
    ...new Set(
      search(offered, typed, { preference: ({ user }) => Number(user !== table.seat.user) }).map(({ name }) => name),
    ),
  ];
}
