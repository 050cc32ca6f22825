// Journals a change to a character's stats or retirement, and applies one again for an undo or a redo.

import { statNamed } from '../../engine/dice/stats.js';
import type { Character, Profile } from '../../store/characters/characters.js';
import { quote, Refusal } from '../../text/refusal.js';
import { changesNaming } from '../journal/changes.js';
import type { CharacterDetail, NamedStatDetail } from '../journal/details.js';
import { detailOf } from '../journal/details.js';
import { writeEntry } from '../journal/record.js';
import { runningOrPlaceholderScenario } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import { mustExist } from '../tables/table.js';
import { diceOfStat, setNamedStats } from './named-stats.js';
import { updateCharacter } from './profile.js';

const JOURNALLED = ['pedhetl', 'hlakme', 'will', 'magus', 'health', 'retired', 'retiredByGm'] as const;

function snapshot({ pedhetl, hlakme, will, magus, health, retired, retiredByGm }: Profile): CharacterDetail['was'] {
  return { pedhetl, hlakme, will, magus, health, retired, retiredByGm };
}

/**
 * Saves a character's new profile, with a journal entry unless only its name changed. `named` lists changes to its
 * other stats, which are saved already.
 */
export function changeCharacter(
  table: Table,
  was: Character,
  now: Profile,
  named: readonly NamedStatDetail[] = [],
): Character {
  const character = updateCharacter(table, was, now);
  if (named.length > 0 || JOURNALLED.some((key) => was[key] !== now[key])) {
    const detail = { was: snapshot(was), now: snapshot(now), named };
    writeEntry(table, runningOrPlaceholderScenario(table), {
      kind: 'character',
      detail,
      changes: changesNaming(character),
    });
  }
  return character;
}

/** Refuses an undo or a redo if the stats have changed again since the entry, which can happen in another scenario. */
function requireUnchangedSince(table: Table, character: Character, { was, now, named = [] }: CharacterDetail): void {
  const isOther = <T>(current: T, before: T, after: T): boolean =>
    before !== after && current !== before && current !== after;
  const hasChanged =
    JOURNALLED.some((key) => isOther(character[key], was[key], now[key])) ||
    named.some((stat) => isOther(diceOfStat(table, character, statNamed(stat.name)), stat.was, stat.now));
  if (!hasChanged) return;
  throw new Refusal(`That stat of ${quote(character.name)} has been changed again since, so it stays as it is.`, {
    typed: '/character edit sets it.',
    tapped: 'Edit, on its sheet, sets it.',
    place: 'panelCharacter',
  });
}

/**
 * Sets a character to how it was before or after a journal entry. Stats that the entry did not change are left alone.
 */
export function setCharacterTo(table: Table, entry: number, side: 'was' | 'now'): void {
  const { store } = table;
  const character = store.characters.byId.get(table.id, mustExist(store.journal.caster.get(entry)).character);
  if (!character) return;
  const detail = detailOf(table, entry, 'character');
  requireUnchangedSince(table, character, detail);
  const changed = JOURNALLED.filter((key) => detail.was[key] !== detail.now[key]);
  updateCharacter(table, character, {
    ...character,
    ...Object.fromEntries(changed.map((key) => [key, detail[side][key]])),
  });
  const { named = [] } = detail;
  setNamedStats(
    table,
    character.id,
    named.map((stat) => ({ name: stat.name, dice: stat[side] ?? 0 })),
  );
  for (const { name, open } of named) if (open) store.stats.open.run(character.id, statNamed(name).key);
}
