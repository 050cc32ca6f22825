// The one way from a request to the character that it means.

import type { Character, IndexedCharacter } from '../../store/characters/characters.js';
import { fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { didYouMean, search } from '../../text/search.js';
import { type Action, may, permit } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import type { Member, NamedPerson } from '../tables/types.js';
import { visibilityOf } from '../tables/visibility.js';
import type { CharacterChoice } from './types.js';

/** Several players have a character of that name. The reply offers each. */
export class AmbiguousCharacter extends Refusal {
  constructor(
    name: string,
    readonly owners: readonly NamedPerson[],
  ) {
    super(`Several players have a character called ${quote(name)}. Say whose with player.`);
  }
}

/** What cannot be done with a retired character. */
const IN_PLAY: readonly Action[] = ['cast', 'rest', 'adjust', 'teach'];

/** With null for a user, those that are unclaimed. */
export function charactersOf({ store, id, seat }: Table, user: string | null = seat.user): Character[] {
  return store.characters.of.all(id, user);
}

export function withoutRetired<T extends IndexedCharacter>(characters: readonly T[]): T[] {
  return characters.filter(({ retired }) => !retired);
}

/** The players' characters that are in play. */
export function partyCharacters({ store, id }: Table): IndexedCharacter[] {
  return withoutRetired(store.characters.index.all(id)).filter(({ npc, user }) => !npc && user !== null);
}

/** The one last chosen or cast with in public, else the first. */
export function inUseAmong(characters: readonly Character[]): Character | undefined {
  const inPlay = withoutRetired(characters);
  return inPlay.find(({ chosen }) => chosen) ?? inPlay[0];
}

export function charactersNamed(characters: readonly Character[], name: string): Character[] {
  const key = fold(name);
  return characters.filter((character) => character.key === key);
}

/** Those that the asker could mean by a name alone. */
function inReach(table: Table, { player }: CharacterChoice, action: Action): IndexedCharacter[] {
  return !player && may(table, action) ? table.store.characters.index.all(table.id) : charactersOf(table, player?.id);
}

function byId(table: Table, id: number, action: Action): Character {
  const character = table.store.characters.byId.get(table.id, id);
  if (character && may(table, action, character.user)) return character;
  throw new Refusal('That character is not yours: it is gone, or someone else’s. Type /cast for your own sheet.');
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
  // The others can be told apart by their players, and this one cannot.
  const unclaimed = likeliest.find(({ user }) => user === null);
  if (unclaimed) return unclaimed;
  throw new AmbiguousCharacter(
    name,
    likeliest.flatMap(({ user, playerName }) => (user ? { kind: 'user', id: user, name: playerName } : [])),
  );
}

/**
 * The one named, else the one in use: the asker's own, unless a GM names a player, or a character that only another
 * player has. Nothing, when there is no such character.
 */
export function findCharacter(table: Table, whose: CharacterChoice, action: Action): Character | undefined {
  const { character: which } = whose;
  const character = typeof which === 'number' ? byId(table, which, action) : byName(table, whose, which, action);
  if (character?.retired && IN_PLAY.includes(action)) throw retiredRefusal(character);
  return character;
}

export function retiredRefusal({ name }: Character): Refusal {
  return new Refusal(`${quote(name)} is retired. Its player brings it back with /character use character:${name}`);
}

/** For a name that is not the asker's to use, and that they may know to be another player's. */
export function otherPlayersCharacterRefusal(
  table: Table,
  { character: name, player }: CharacterChoice,
): Refusal | undefined {
  if (typeof name !== 'string' || player) return undefined;
  const other = table.store.characters.named
    .all(table.id, fold(name))
    .find((character) => visibilityOf(table, 'asker', { character }).name);
  if (!other) return undefined;
  return new Refusal(
    other.user === null
      ? `${quote(other.name)} is unclaimed. A GM hands it out with /character give, or a newcomer picks it after typing /cast.`
      : `${quote(other.name)} belongs to ${quote(other.playerName)}, so it is not yours to play. A GM can cast for it. /character list shows yours.`,
  );
}

export function noSuchCharacter(table: Table, whose: CharacterChoice, action: Action, fix?: string): Refusal {
  const { character: name, player } = whose;
  if (typeof name === 'string') {
    const list = may(table, action) ? '/status secret:true shows all.' : '/character list shows yours.';
    const hint = didYouMean(inReach(table, whose, action), name);
    return (
      otherPlayersCharacterRefusal(table, whose) ??
      new Refusal(`There is no character called ${quote(name)}.${hint} ${fix ?? list}`)
    );
  }
  return new Refusal(
    player && player.id !== table.seat.user
      ? 'That player has no character in play at this table. Make one with /character create, and name them as player.'
      : 'You have no character in play at this table. A first /cast or /character create makes one.',
  );
}

export function chooseCharacter(table: Table, whose: CharacterChoice, action: Action): Character {
  const character = findCharacter(table, whose, action);
  if (character) return character;
  throw noSuchCharacter(table, whose, action);
}

/** Names for autocomplete, the asker's own first. Only `/character use` is offered the retired. */
export function suggestCharacters(table: Table, typed: string, action: Action, player?: Member): string[] {
  const reach = inReach(table, { player: may(table, action) ? player : undefined }, action);
  const offered = action === 'useCharacter' ? reach : withoutRetired(reach);
  return [
    ...new Set(
      search(offered, typed, { preference: ({ user }) => Number(user !== table.seat.user) }).map(({ name }) => name),
    ),
  ];
}
