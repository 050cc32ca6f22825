// Describes characters with only what a given audience may see.

import { remaining } from '../../engine/dice/casting.js';
import type { Character, CharacterSecrecy } from '../../store/characters/characters.js';
import type { EffectRow } from '../../store/time/effects.js';
import type { Table } from '../tables/table.js';
import { type Audience, playsAsNpc, resultOf, visibilityOf } from '../tables/visibility.js';
import type { EffectView } from '../time/types.js';
import type { Result } from '../types.js';
import { charactersOf, inUseAmong } from './choose.js';
import { isMagus, NO_STATS, statsAsPlayed } from './profile.js';
import type { CasterName, CharacterNews, CharacterOptions, CharacterView, OwnCharacter } from './types.js';

export function casterNameOf(table: Table, character: Character, audience: Audience): CasterName {
  return {
    character: visibilityOf(table, audience, { character }).name ? character.name : null,
    player: character.playerName,
  };
}

/** Describes a character. For an audience that may not see its figures, the stats and totals are null. */
export function characterViewOf(table: Table, character: Character, audience: Audience): CharacterView {
  const isSeen = visibilityOf(table, audience, { character }).figures;
  const stats = isSeen ? statsAsPlayed(character, table.rules) : NO_STATS;
  const [{ pedhetl, hlakme, will, health }, { drain, spent }] = [stats, character];
  return {
    pedhetl,
    hlakme,
    will,
    health,
    damage: isSeen ? character.damage : 0,
    magus: isMagus(stats),
    reservoir: pedhetl === null ? null : remaining(pedhetl, drain),
    power: will === null ? null : remaining(will, spent),
    // The spread comes last because Node 20 is slow to add keys after one, which shows in casts a second.
    ...casterNameOf(table, character, audience),
  };
}

export function optionsNaming({ seat }: Table, { name, user }: Character): CharacterOptions {
  return { character: name, player: user === seat.user || user === null ? undefined : { kind: 'user', id: user } };
}

export function characterNewsOf(
  table: Table,
  audience: Audience,
  character: Character,
  was?: Character,
): CharacterNews {
  const view = characterViewOf(table, character, audience);
  const address = view.character === null ? undefined : optionsNaming(table, character);
  return { view, was: was && characterViewOf(table, was, audience), address };
}

/**
 * True if a change to a character should be posted in public. A player's stats are public even when the name is secret,
 * and an NPC's are not.
 */
export function isTableNews(table: Table, character: Character, needs: 'name' | 'figures'): boolean {
  const { name, figures } = visibilityOf(table, 'channel', { character });
  return !playsAsNpc(table, character) && figures && (needs === 'figures' || name);
}

/** Returns the result for an ordinary change to a character, which is public if its figures are. */
export function characterResult(table: Table, character: Character, was?: Character): Result<CharacterNews> {
  return resultOf(isTableNews(table, character, 'figures'), (audience) =>
    characterNewsOf(table, audience, character, was),
  );
}

export function listCharacters(table: Table): OwnCharacter[] {
  const characters = charactersOf(table);
  const inUse = inUseAmong(characters);
  return characters.map((character) => ({
    ...characterViewOf(table, character, 'asker'),
    inUse: character === inUse,
    retired: character.retired === 1,
  }));
}

export function seeEffect(table: Table, audience: Audience, effect: EffectRow, on?: CharacterSecrecy): EffectView[] {
  const sight = visibilityOf(table, audience, { effect, on });
  const { name, dice, casts, secretUses, scenario, left } = effect;
  if (!sight.name || (casts === 0 && sight.figures)) return [];
  const lasts = scenario === null ? 'permanent' : (left ?? undefined);
  // Secret casts are added back to the count, so that the count does not reveal them.
  return [
    {
      name,
      dice,
      tests: effect.tests === 1,
      casts: casts === null || sight.figures ? casts : casts + secretUses,
      lasts,
    },
  ];
}
