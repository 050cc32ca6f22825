// Decides which character makes a roll that names no stat.

import type { Character } from '../../store/characters/characters.js';
import { charactersOf, chooseCharacter, inUseAmong } from '../characters/choose.js';
import { currentRound } from '../fights/rounds.js';
import type { Table } from '../tables/table.js';
import { effectsOnTest } from './test-pool.js';
import type { RollOptions } from './types.js';

/**
 * Returns the named character. If none is named, the roll is the player's own, unless it matters which character makes
 * it: it has a target, a fight is on, or an effect touches it. It is then made by their character in use, provided that
 * is a member of the party whom the table knows.
 */
export function characterRolling(table: Table, order: RollOptions): Character | undefined {
  if (order.character !== undefined) return chooseCharacter(table, order, 'cast');
  const inUse = inUseAmong(charactersOf(table));
  if (!inUse || inUse.npc || inUse.secretName) return undefined;
  if (order.target !== undefined || currentRound(table)) return inUse;
  const isUnderEffect =
    order.notation === undefined && effectsOnTest(table, inUse).some(({ character }) => character !== null);
  return isUnderEffect ? inUse : undefined;
}
