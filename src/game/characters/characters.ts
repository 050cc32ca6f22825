import type { Character, Sheet } from '../../store/characters.js';
import { flag } from '../../store/database.js';
import { idOf } from '../../store/store.js';
import { LIMITS } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { requireGm } from '../table/gms.js';
import { certain, enrol, type Table } from '../table/table.js';
import { isUnnamed } from '../table/visibility.js';
import type { CharacterNews, CharacterSheet } from '../types.js';
import { charactersOf, isMagus, pickFrom, requireCharacter, sheetOf, type Whose } from './choose.js';

export interface GivenStats {
  readonly pedhetl?: number;
  readonly hlakme?: number;
  readonly will?: number;
  readonly magus?: boolean;
}

export function blankSheet(name: string): Sheet {
  return { name, key: fold(name), pedhetl: null, hlakme: null, will: null, magus: null, npc: 0, exposure: 'unplayed' };
}

export function withStats(sheet: Sheet, given: GivenStats): Sheet {
  return {
    ...sheet,
    pedhetl: given.pedhetl ?? sheet.pedhetl,
    hlakme: given.hlakme ?? sheet.hlakme,
    will: given.will ?? sheet.will,
    magus: given.magus === undefined ? sheet.magus : flag(given.magus),
  };
}

/** The fixed stat that would change, if any. One that was never set can still be given. */
export function fixedStatChanged(was: Sheet, now: Sheet): string | undefined {
  if (was.pedhetl !== null && was.pedhetl !== now.pedhetl) return `Pedhétl of ${was.pedhetl}`;
  if (was.will !== null && was.will !== now.will) return `Will of ${was.will}`;
  if ((was.magus ?? was.will) !== null && isMagus(was) !== isMagus(now)) return 'standing as a Magus';
  return undefined;
}

const SAVED = ['name', 'pedhetl', 'hlakme', 'will', 'magus', 'npc', 'exposure'] as const;

/** Saves a change to a character, or a new one of the asker's. */
export function saveCharacter(table: Table, was: Character | undefined, edited: Sheet): Character {
  const { store, channel, seat } = table;
  const sheet = was && was.user !== seat.user ? edited : { ...edited, npc: flag(table.isGm) };
  if (was) {
    if (SAVED.some((field) => was[field] !== sheet[field])) store.characters.update.run(was.id, sheet);
    return { ...was, ...sheet };
  }
  if (charactersOf(table).length >= LIMITS.characters) {
    throw new Refusal(
      `You have ${LIMITS.characters} characters here, the most allowed. Free one with /character delete.`,
    );
  }
  return certain(store.characters.byId.get(channel, idOf(store.characters.add.run(enrol(table), sheet))));
}

function requireFreeName(table: Table, name: string, character?: Character): void {
  const namesake = pickFrom(charactersOf(table, character?.user), name);
  if (!namesake || namesake.id === character?.id) return;
  throw new Refusal(`${quote(namesake.name)} exists already. Choose another name, or change it with /character edit.`);
}

/** A player's stats are the table's business; a GM's own characters, and a hidden one's name, are not. */
export function newsOf(character: Character, was?: Character, touchesStats: boolean = true): CharacterNews {
  const isPrivate = character.npc === 1 || (isUnnamed(character) && !touchesStats);
  const audience = isPrivate ? 'asker' : 'channel';
  return { sheet: sheetOf(character, audience), was: was && sheetOf(was, audience), private: isPrivate };
}

export function createCharacter(table: Table, options: GivenStats & { name: string }): CharacterNews {
  requireFreeName(table, options.name);
  return newsOf(saveCharacter(table, undefined, withStats(blankSheet(options.name), options)));
}

export function editCharacter(table: Table, options: GivenStats & Whose & { name?: string }): CharacterNews {
  const was = requireCharacter(table, options, 'edit');
  const name = options.name ?? was.name;
  requireFreeName(table, name, was);
  const sheet = withStats({ ...was, name, key: fold(name) }, options);
  const touchesStats = SAVED.some((field) => field !== 'name' && was[field] !== sheet[field]);
  if (!touchesStats && name === was.name) {
    throw new Refusal(`That leaves ${quote(name)} as it is. Give a new name, pedhetl, hlakme, will or magus.`);
  }
  const fixed = fixedStatChanged(was, sheet);
  if (fixed && table.store.journal.standingCastBy.get(was.id)) {
    requireGm(table, `change a character’s ${fixed}, which is fixed once it has cast`);
  }
  return newsOf(saveCharacter(table, was, sheet), was, touchesStats);
}

export function useCharacter(table: Table, name: string): CharacterSheet {
  const character = requireCharacter(table, { character: name, player: { kind: 'user', id: table.seat.user } }, 'use');
  table.store.players.choose.run(character.id, character.player);
  return sheetOf(character, 'asker');
}

export function listCharacters(table: Table): (CharacterSheet & { inUse: boolean })[] {
  const characters = charactersOf(table);
  const inUse = pickFrom(characters);
  return characters.map((character) => ({ ...sheetOf(character, 'asker'), inUse: character === inUse }));
}

export function deleteCharacter(table: Table, whose: Whose): CharacterNews {
  const { store } = table;
  const character = requireCharacter(table, whose, 'delete');
  const drainedIn = store.characters.drainedIn.get(character.id);
  if (drainedIn) requireGm(table, `delete ${quote(character.name)} while it is drained in ${quote(drainedIn.name)}`);
  store.proposals.removeAllOf.run(character.id);
  store.spells.unteachAll.run(character.id);
  store.characters.blank.run(character.id);
  return newsOf(character);
}
