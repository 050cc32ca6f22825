// Decides whether a character can cast a spell, for casting itself and for everything that offers a cast.

import { remaining } from '../../engine/dice/casting.js';
import { costOf } from '../../engine/points/spell.js';
import type { Character, Profile, Stats } from '../../store/characters/characters.js';
import type { IndexedSpell } from '../../store/spells/spells.js';
import { isMagus } from '../characters/profile.js';
import type { StatName } from '../characters/types.js';
import { knowsBook } from '../spells/learning.js';
import type { Table } from '../tables/table.js';
import type { CasterPool, CastObstacle } from './types.js';

export interface CastToCheck {
  /** A profile stands for a character that the cast would create. */
  readonly caster: Character | Profile;
  /** Left out for a spell that is not in the book. */
  readonly spell?: Pick<IndexedSpell, 'id' | 'design'>;
  readonly level?: number;
  readonly pool?: CasterPool;
  /** Whether a GM has taught the caster the spell. It is looked up unless the caller knows it already. */
  readonly isTaught?: boolean;
}

export interface CastNeeds {
  /** The cast rolls dice, because it has a level and the caster has Pedhétl and Hlákme. */
  readonly rolls: boolean;
  /** The cast spends power points, because the spell has a price and the caster is a Magus with Will. */
  readonly spends: boolean;
  /** The stats to ask for when neither rule applies yet. */
  readonly missing: readonly StatName[];
  /** The first reason why the cast cannot be made, if there is one. */
  readonly obstacle?: CastObstacle;
}

export function powerLeft(caster: Character | Profile): number {
  return remaining(caster.will ?? 0, 'spent' in caster ? caster.spent : 0);
}

function missingStats(stats: Stats, hasLevel: boolean, hasPrice: boolean): StatName[] {
  const forDice: StatName[] = hasLevel ? ['pedhetl', 'hlakme'] : [];
  const forPoints: StatName[] = hasPrice && stats.magus !== 0 ? ['will'] : [];
  return [...forDice, ...forPoints].filter((stat) => stats[stat] === null);
}

function obstacleToPaying(table: Table, { caster, spell, isTaught }: CastToCheck): CastObstacle | undefined {
  if (!spell) return undefined;
  const hasLearned = isTaught ?? ('id' in caster && table.store.spells.isApproved.get(caster.id, spell.id) === 1);
  if (!hasLearned && !knowsBook(table, caster)) return 'notLearned';
  return (costOf(spell) ?? 0) > powerLeft(caster) ? 'tooFewPoints' : undefined;
}

/** Returns which rules a cast would follow, and why it cannot be made if it cannot. It changes nothing. */
export function checkCast(table: Table, cast: CastToCheck): CastNeeds {
  const { caster, spell, level, pool } = cast;
  const [hasLevel, hasPrice] = [level !== undefined, Boolean(spell?.design)];
  const rolls = hasLevel && caster.pedhetl !== null && caster.hlakme !== null;
  const spends = hasPrice && caster.will !== null && isMagus(caster);
  if (!rolls && !spends) {
    return {
      rolls,
      spends,
      missing: missingStats(caster, hasLevel, hasPrice),
      obstacle: hasLevel ? 'noStats' : 'notMagus',
    };
  }
  const unpaid = spends ? obstacleToPaying(table, cast) : undefined;
  return { rolls, spends, missing: [], obstacle: unpaid ?? (rolls && pool?.size === 0 ? 'noDice' : undefined) };
}
