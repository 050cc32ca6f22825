// Finding the character that a command means.

import { remaining } from '../../engine/dice/casting.js';
import type { Character, Stats } from '../../store/characters.js';
import { fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { didYouMean, search } from '../../text/search.js';
import { requireGm } from '../table/gms.js';
import type { Table } from '../table/table.js';
import { type Audience, isConcealed, isUnnamed } from '../table/visibility.js';
import type { Caster, CharacterSheet, Person, Status } from '../types.js';

export interface Whose {
  readonly character?: string;
  readonly player?: Person;
}

export function charactersOf({ store, channel, seat }: Table, user: string = seat.user): Character[] {
  return store.characters.of.all(channel, user);
}

/** The one named, else the one last chosen or cast with in public, else the first. */
export function pickFrom(characters: readonly Character[], name?: string): Character | undefined {
  if (name === undefined) return characters.find(({ chosen }) => chosen) ?? characters[0];
  const key = fold(name);
  return characters.find((character) => character.key === key);
}

export function noSuchCharacter(characters: readonly Character[], name: string, fix: string): Refusal {
  return new Refusal(`There is no character called ${quote(name)}.${didYouMean(characters, name)} ${fix}`);
}

/** The asker's own character, if they have any. A name that is none of theirs is refused. */
export function ownCharacter(table: Table, name?: string): Character | undefined {
  const characters = charactersOf(table);
  const character = pickFrom(characters, name);
  if (character || name === undefined) return character;
  throw noSuchCharacter(characters, name, '/character list shows yours.');
}

/** The asker's own, unless a GM names another player, or a character that only another player has. */
export function requireCharacter(table: Table, { character: name, player }: Whose, deed: string): Character {
  const { store, channel, seat } = table;
  const isOwn = player === undefined || player.id === seat.user;
  if (!isOwn) requireGm(table, `${deed} another player’s character`);
  const theirs = charactersOf(table, player?.id);
  const found = pickFrom(theirs, name);
  if (found) return found;
  if (name === undefined) {
    const who = isOwn ? 'You have' : 'That player has';
    throw new Refusal(`${who} no character at this table yet. A first /cast or /character create makes one.`);
  }

  const candidates = table.isGm && !player ? store.characters.at.all(channel) : theirs;
  const [namesake, another] = candidates.filter(({ key }) => key === fold(name));
  if (another) throw new Refusal(`Several players have a character called ${quote(name)}. Say whose with player.`);
  if (namesake) return namesake;
  throw noSuchCharacter(
    candidates,
    name,
    table.isGm ? '/status secret:true shows all.' : '/character list shows yours.',
  );
}

/** Names for autocomplete. Only a GM is offered anyone else's. */
export function suggestCharacters(table: Table, typed: string, whose: Person | 'own' | 'anyone'): string[] {
  const user = table.isGm && typeof whose === 'object' ? whose.id : table.seat.user;
  const everyone = table.isGm && whose === 'anyone';
  const characters = everyone ? table.store.characters.at.all(table.channel) : charactersOf(table, user);
  return [...new Set(search(characters, typed).map(({ name }) => name))];
}

/** Will makes a Magus, unless the character was marked as none. */
export function isMagus({ will, magus }: Stats): boolean {
  return magus === null ? will !== null : magus === 1;
}

export function casterOf(character: Character, audience: Audience): Caster {
  const named = audience === 'asker' || !isUnnamed(character);
  return { character: named ? character.name : null, player: character.playerName };
}

export function sheetOf(character: Character, audience: Audience): CharacterSheet {
  const { pedhetl, hlakme, will, drain, spent } = character;
  const caster = casterOf(character, audience);
  return {
    character: caster.character,
    player: caster.player,
    pedhetl,
    hlakme,
    will,
    magus: isMagus(character),
    reservoir: pedhetl === null ? null : remaining(pedhetl, drain),
    power: will === null ? null : remaining(will, spent),
  };
}

export function status(table: Table, secret: boolean): Status {
  const { store, channel, seat, isGm } = table;
  const casters = store.characters.at.all(channel).flatMap((character) => {
    if ((secret || seat.direct) && (isGm || character.user === seat.user)) return sheetOf(character, 'asker');
    return isConcealed(table, character) ? [] : sheetOf(character, 'channel');
  });
  return { scenario: store.scenarios.running.get(channel)?.name ?? null, casters };
}
