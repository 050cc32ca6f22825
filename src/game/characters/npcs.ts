// Makes NPCs that the table meets at once, such as a pair of guards.

import type { IndexedCharacter } from '../../store/characters/characters.js';
import { flag } from '../../store/connection.js';
import { fold, withFreeNumber } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { permit } from '../tables/permissions.js';
import { runningOrPlaceholderScenario } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import { asker } from '../tables/table.js';
import type { ForChannel } from '../types.js';
import { charactersOf } from './choose.js';
import { addCharacter, newProfile, requireSpaceAtTable, withStats } from './profile.js';
import type { GivenStats } from './types.js';

/**
 * Refuses a new NPC's name if a hidden character has it. Introducing "Lich 1" in its place would tell the table that
 * there is another Lich.
 */
function requireNoHiddenNamesake(existing: readonly IndexedCharacter[], name: string): void {
  const key = fold(name);
  const hidden = existing.find((character) => character.secretName && character.key === key);
  if (!hidden) return;
  throw new Refusal(
    `A hidden character is called ${quote(hidden.name)} already, so nobody was made. Introduce that one, or choose another name.`,
  );
}

/** Makes `count` NPCs alike and introduces them. They are numbered if there are several, or if the name is in use. */
export function createKnownNpcs(
  table: Table,
  { name, count, ...stats }: GivenStats & { name: string; count: number },
): ForChannel<{ names: string[] }> {
  permit(table, 'usePanel');
  const { characters } = table.store;
  const scenario = runningOrPlaceholderScenario(table);
  const owned = charactersOf(table);
  const existing = characters.index.all(table.id);
  const taken = new Set(existing.flatMap(({ key, secretName }) => (secretName ? [] : key)));
  const names = Array.from({ length: count }, () => {
    const free = count === 1 && !taken.has(fold(name)) ? name : withFreeNumber(name, (key) => taken.has(key), 1);
    requireNoHiddenNamesake(existing, free);
    taken.add(fold(free));
    requireSpaceAtTable(table);
    const profile = { ...withStats(newProfile(table, asker(table), { name: free }), stats), secretName: flag(false) };
    characters.putOnBoard.run(addCharacter(table, asker(table), profile, owned).id, scenario.id);
    return free;
  });
  return { audience: 'channel', names };
}
