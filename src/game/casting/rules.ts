// Which of the two rules a cast is under, for making it and for offering it.

import { remaining } from '../../engine/dice/casting.js';
import { costOf, type Spell } from '../../engine/points/spell.js';
import type { Character, Stats } from '../../store/characters/characters.js';
import { isMagus } from '../characters/profile.js';

export interface Rules {
  /** It has a level, and the caster has Pedhétl and Hlákme. */
  readonly rolls: boolean;
  /** It has a price, and the caster is a Magus with Will. */
  readonly spends: boolean;
}

export function rulesFor(stats: Stats, spell: Pick<Spell, 'design'> | undefined, level: number | undefined): Rules {
  return {
    rolls: level !== undefined && stats.pedhetl !== null && stats.hlakme !== null,
    spends: Boolean(spell?.design) && stats.will !== null && isMagus(stats),
  };
}

export function powerOf({ will, spent }: Character): number {
  return remaining(will ?? 0, spent);
}

export function canPay(character: Character, spell: Pick<Spell, 'design'>): boolean {
  return (costOf(spell) ?? 0) <= powerOf(character);
}
