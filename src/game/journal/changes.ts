// Stores what an entry does to one character, and moves that character's totals.

import type { EntryKind } from '../../formats/journal/format.js';
import type { Character, CharacterSecrecy } from '../../store/characters/characters.js';
import type { Flag } from '../../store/connection.js';
import { flag } from '../../store/connection.js';
import type { NewChange } from '../../store/journal/journal.js';
import type { Scenario } from '../../store/tables/scenarios.js';
import type { Table } from '../tables/table.js';

/**
 * A character as it stood before an entry, the dice and points that the entry takes from it, and the damage that it
 * deals. Negative amounts give back.
 */
export interface TotalsChange {
  readonly character: CharacterSecrecy &
    Pick<Character, 'player' | 'pedhetl' | 'hlakme' | 'will' | 'health' | 'drain' | 'spent' | 'damage'> & {
      readonly playerName?: string | null;
      readonly chosen?: Flag;
    };
  readonly drain: number;
  readonly spent: number;
  readonly damage?: number;
  /** True if the character is a cast's target, and not its caster. */
  readonly isTarget?: boolean;
}

/**
 * Only changes of these kinds are indexed by character, because indexing a rest would write a page for everyone in it.
 */
const INDEXED_KINDS: readonly EntryKind[] = ['cast', 'roll', 'adjust'];

/** `isActing` is true for an entry that brings a known NPC onto the board even if it moves none of its totals. */
export function applyChange(
  { store }: Table,
  scenario: Scenario,
  entry: { id: number; kind: EntryKind; isActing: boolean },
  { character, drain, spent, damage = 0, isTarget }: TotalsChange,
  secret: boolean,
): NewChange {
  const { id, player: owner, pedhetl, hlakme, will, drain: drainBefore, spent: spentBefore } = character;
  const change = {
    character: id,
    owner,
    secret: flag(secret),
    pedhetl,
    hlakme,
    will,
    drainBefore,
    drain,
    spentBefore,
    spent,
  };
  store.journal.addChange.run(entry.id, flag(isTarget || !INDEXED_KINDS.includes(entry.kind)), change);
  if (damage)
    store.journal.setDamageChange.run(entry.id, id, {
      health: character.health,
      damageBefore: character.damage,
      damage,
      isTarget: flag(isTarget),
    });
  if (drain || spent || damage)
    store.characters.setTotals.run(
      id,
      scenario.id,
      drainBefore + drain,
      spentBefore + spent,
      character.damage + damage,
    );
  else if (character.npc && !secret && entry.isActing) store.characters.putOnBoard.run(id, scenario.id);
  return change;
}

/** Returns the changes for an entry that is about a character, if there is one, but moves none of its totals. */
export function changesNaming(character: TotalsChange['character'] | undefined): TotalsChange[] {
  return character ? [{ character, drain: 0, spent: 0 }] : [];
}
