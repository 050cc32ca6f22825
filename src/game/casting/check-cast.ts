// Decides whether a character can cast a spell, for casting itself and for everything that offers a cast.

import { remaining } from '../../engine/dice/casting.js';
import { costOf, mustBeLearned } from '../../engine/points/spell.js';
import type { Character, Profile, Stats } from '../../store/characters/characters.js';
import type { IndexedSpell } from '../../store/spells/spells.js';
import { isMagus } from '../characters/profile.js';
import type { StatName } from '../characters/types.js';
import { STAT_NAMES } from '../characters/types.js';
import { knowsBook } from '../spells/learning.js';
import { may } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import type { CasterPool, CastObstacle } from './types.js';

export interface CastToCheck {
  /** A profile stands for a character that the cast would create. */
  readonly caster: Character | Profile;
  /** The spell as the table plays it. It is left out for a spell that is not in the book. */
  readonly spell?: Pick<IndexedSpell, 'id' | 'design'>;
  readonly level?: number;
  readonly pool?: CasterPool;
  /** Whether a GM has taught the caster the spell. It is looked up unless the caller knows it already. */
  readonly isTaught?: boolean;
  /** True if the cast may be the answer to a GM's call. */
  readonly isCalledFor?: boolean;
}

export interface CastNeeds {
  /** The stats to ask for, when the obstacle is `noStats`. */
  readonly missing: readonly StatName[];
  /** The first reason why the cast cannot be made, if there is one. */
  readonly obstacle?: CastObstacle;
}

export function powerLeft(caster: Character | Profile): number {
  return remaining(caster.will ?? 0, 'spent' in caster ? caster.spent : 0);
}

/**
 * True if a character is a Magus, or has yet to say what it is. One that already casts with dice is not asked for Will,
 * because giving it would turn that character into a Magus by accident.
 */
function couldBeMagus({ rules }: Table, caster: Stats): boolean {
  return isMagus(caster) || (caster.magus === null && (caster.pedhetl === null || !rules.dice));
}

function hasLearned(table: Table, { caster, isTaught }: CastToCheck, spell: number): boolean {
  return (
    (isTaught ?? ('id' in caster && table.store.spells.isApproved.get(caster.id, spell) === 1)) ||
    knowsBook(table, caster)
  );
}

/**
 * Returns why a cast cannot be made, if it cannot. A cast follows every rule that the table plays and the spell has: a
 * level is rolled, and a price is paid.
 */
export function checkCast(table: Table, cast: CastToCheck): CastNeeds {
  const { rules } = table;
  const { caster, spell, pool } = cast;
  const stopped = (obstacle?: CastObstacle): CastNeeds => ({ obstacle, missing: [] });
  const [rolls, spends] = [rules.dice && cast.level !== undefined, Boolean(spell?.design)];
  if (!rolls && !spends) return stopped(rules.dice ? 'noLevel' : 'noPrice');
  if (spends && !couldBeMagus(table, caster)) return stopped('notMagus');
  if (!spell && rules.learning && !cast.isCalledFor && !may(table, 'writeBook')) return stopped('notCalled');
  const missing = STAT_NAMES.filter((stat) => (stat === 'will' ? spends : rolls) && caster[stat] === null);
  if (missing.length > 0) return { obstacle: 'noStats', missing };
  if (spell && mustBeLearned(spell, rules) && !hasLearned(table, cast, spell.id)) return stopped('notLearned');
  if (spell && spends && (costOf(spell) ?? 0) > powerLeft(caster)) return stopped('tooFewPoints');
  return stopped(rolls && pool?.size === 0 ? 'noDice' : undefined);
}
