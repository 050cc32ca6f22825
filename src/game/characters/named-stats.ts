// Reads and saves the stats that a character rolls tests on, such as Bákte.

import { remaining } from '../../engine/dice/casting.js';
import { castingStat, FIVE_STATS, type NamedStat, statNamed } from '../../engine/dice/stats.js';
import type { Character } from '../../store/characters/characters.js';
import type { StatRow } from '../../store/characters/stats.js';
import { flag } from '../../store/connection.js';
import { LIMITS, MOST_SUGGESTIONS, requireWithin } from '../../text/limits.js';
import type { Named } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { search } from '../../text/search.js';
import { may } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import { type Audience, visibilityOf } from '../tables/visibility.js';
import { updateCharacter, withStats } from './profile.js';
import type { StatChange, StatToRoll } from './types.js';

interface SavedChange {
  readonly name: string;
  readonly was?: StatRow;
  readonly now?: StatRow;
}

/** Returns a stat's dice, or undefined if it has none yet. Pedhétl's dice are what is left in the reservoir. */
function diceAmong(named: readonly StatRow[], { pedhetl, hlakme, drain }: Character, stat: Named): number | undefined {
  if (stat.key === 'pedhetl') return pedhetl === null ? undefined : remaining(pedhetl, drain);
  if (stat.key === 'hlakme') return hlakme ?? undefined;
  return named.find(({ key }) => key === stat.key)?.dice;
}

export function diceOfStat({ store }: Table, character: Character, stat: Named): number | undefined {
  return diceAmong(store.stats.of.all(character.id), character, stat);
}

/** Returns the five standard stats, and then the character's own, each with its dice. */
export function statsToRoll(table: Table, character: Character): StatToRoll[] {
  const named = table.store.stats.of.all(character.id);
  const others = named.filter(({ key }) => !FIVE_STATS.some((stat) => stat.key === key));
  // A table without the dice rule is offered Pedhétl only for a character that already has it.
  const standard = FIVE_STATS.filter(({ key }) => table.rules.dice || key !== 'pedhetl' || character.pedhetl !== null);
  return [...standard, ...others].map((stat) => ({ name: stat.name, dice: diceAmong(named, character, stat) }));
}

/** Saves stats, removing any that has 0 dice, and returns those that changed. */
export function setNamedStats({ store }: Table, character: number, stats: readonly NamedStat[]): SavedChange[] {
  const before = store.stats.of.all(character);
  for (const { name, dice } of stats) {
    const stat = statNamed(name);
    if (castingStat(stat)) throw new Refusal(`${stat.name} has a field of its own. Give it there.`);
    if (dice === 0) store.stats.remove.run(character, stat.key);
    else store.stats.set.run(character, { ...stat, dice });
  }
  const after = store.stats.of.all(character);
  if (after.length > LIMITS.namedStats) {
    throw new Refusal(
      `A character has at most ${LIMITS.namedStats} named stats. To free one, press Edit on its sheet and give it 0 dice.`,
    );
  }
  return [...new Map([...before, ...after].map(({ key, name }) => [key, name]))]
    .map(([key, name]) => ({
      name,
      was: before.find((stat) => stat.key === key),
      now: after.find((stat) => stat.key === key),
    }))
    .filter(({ was, now }) => was?.dice !== now?.dice);
}

/** Returns changes to stats as an audience may see them. A new stat is named, and a secret one is left blank. */
export function seeStatChanges(
  table: Table,
  audience: Audience,
  of: Character,
  changes: readonly SavedChange[],
): StatChange[] {
  return changes.map(({ name, was, now }) =>
    !was || visibilityOf(table, audience, { stat: was, of }).name ? { name, was: was?.dice, now: now?.dice } : {},
  );
}

/** True if the character has this stat and the table has not been told of it. */
export function isSecretStat(table: Table, of: Character, { key }: Named): boolean {
  return table.store.stats.of
    .all(of.id)
    .some((stat) => stat.key === key && !visibilityOf(table, 'table', { stat, of }).name);
}

/** Saves the dice of a stat that the character did not have before. */
export function giveStat(table: Table, character: Character, stat: Named, dice: number): Character {
  const casting = castingStat(stat);
  if (casting)
    return updateCharacter(
      table,
      character,
      withStats(character, { [casting]: requireWithin(stat.name, dice, LIMITS[casting]) }),
    );
  setNamedStats(table, character.id, [{ name: stat.name, dice }]);
  return character;
}

export function suggestStats(table: Table, typed: string): string[] {
  const own = table.store.stats.at.all({
    table: table.id,
    user: table.seat.user,
    all: flag(may(table, 'seeCharacter')),
  });
  return [...new Set(search([...FIVE_STATS, ...own], typed, { most: MOST_SUGGESTIONS }).map(({ name }) => name))];
}
