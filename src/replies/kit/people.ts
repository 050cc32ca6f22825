// Names players, GMs and their characters in a reply.

import type { CasterName } from '../../game/characters/types.js';
import type { NamedPerson } from '../../game/tables/types.js';
import { joined } from '../../text/words.js';
import { bold, escaped, mention } from './markup.js';

export function nameAndMention(person: NamedPerson): string {
  return person.name ? `${escaped(person.name)} (${mention(person)})` : mention(person);
}
export const PEOPLE_NAMED = 10;

export function gmNames(gms: readonly NamedPerson[]): string {
  const more = gms.length > PEOPLE_NAMED && 'and the others in `/gm list`';
  return joined(', ', ...gms.slice(0, PEOPLE_NAMED).map(nameAndMention), more);
}

export function playerName(player: string | null): string {
  return player ?? 'a player who left';
}

/**
 * Names a character and its player, as in "**Arumél** (Sam)". A deleted character and a secret one read the same, so
 * neither gives the other away.
 */
export function casterName({ character, player }: CasterName): string {
  if (player === null) return 'A player who left';
  if (character === null) return `An unnamed caster (${escaped(player)})`;
  return character === player ? bold(character) : `${bold(character)} (${escaped(player)})`;
}
