// Journals a change to a character's stats or retirement, and applies one again for an undo or a redo.
import { statNamed } from '../../engine/dice/stats.js';
import type { Character, Profile } from '../../store/characters.js';
import type { CharacterDetail, NamedStatDetail } from '../journal/details.js';
import { detailOf } from '../journal/details.js';
import { concerning, writeEntry } from '../journal/record.js';
import { runningOrProvisional } from '../table/scenarios.js';
import type { Table } from '../table/table.js';
import { mustExist } from '../table/table.js';
import { setNamedStats } from './named-stats.js';
import { updateCharacter } from './profile.js';

const JOURNALLED = ['pedhetl', 'hlakme', 'will', 'magus', 'retired'] as const;

function snapshot({ pedhetl, hlakme, will, magus, retired }: Profile): CharacterDetail['was'] {
  return { pedhetl, hlakme, will, magus, retired };
}

/** Saves a character's new profile, with a journal entry unless only its name changed. `named` are saved already. */
export function changeCharacter(
  table: Table,
  was: Character,
  now: Profile,
  named: readonly NamedStatDetail[] = [],
): Character {
  const character = updateCharacter(table, was, now);
  if (named.length > 0 || JOURNALLED.some((key) => was[key] !== now[key])) {
    const detail = { was: snapshot(was), now: snapshot(now), named };
    writeEntry(table, runningOrProvisional(table), { kind: 'character', detail, changes: concerning(character) });
  }
  return character;
}

/** Puts back one side of a character entry. Whatever the entry did not change stays as it is now. */
export function setCharacterTo(table: Table, entry: number, side: 'was' | 'now'): void {
  const { store } = table;
  const character = store.characters.byId.get(table.id, mustExist(store.journal.caster.get(entry)).character);
  if (!character) return;
  const detail = detailOf(table, entry, 'character');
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
