// Reads ready-made characters from a spreadsheet.

import { statNamed } from '../../engine/dice/stats.js';
import { LIMITS, wholeNumber } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { formatNumber } from '../../text/words.js';
import { columnsHeaded, type Headings, mostAre } from '../imports/columns.js';
import type { OpenedFile } from '../imports/find-tables.js';
import { tablesIn } from '../imports/find-tables.js';
import { ListReader, readFlag } from '../imports/list.js';
import { NeedsCorrection } from '../imports/notes.js';
import { hasGmTitle } from '../imports/titles.js';
import type { Corrections, GridRow, ListReading } from '../imports/types.js';
import type { CampaignCharacter } from './format.js';

const HEADINGS = [
  ['name', 'character', 'charactername', 'caster'],
  ['pedhetl'],
  ['hlakme'],
  ['will'],
  ['health', 'hp', 'hitpoints'],
  ['bakte'],
  ['chusetl'],
  ['baletl'],
  ['magus'],
  ['npc'],
] as const satisfies Headings<string>;
const STATS = ['pedhetl', 'hlakme', 'will', 'health'] as const;
const ADD_COLUMNS = 'Give an exported campaign, or a spreadsheet with the columns name, pedhetl and hlakme, or will.';

type Column = (typeof HEADINGS)[number][0];

export function isCharacterHeader(cells: readonly string[]): boolean {
  return columnsHeaded(cells, HEADINGS).size > 1;
}

function isListOfNpcs({ grid, columns }: ListReader<Column>): boolean {
  return hasGmTitle(grid) && !columns.has('npc');
}

function readRow(list: ListReader<Column>, row: GridRow): CampaignCharacter {
  const name = list.name(row, 'name');
  const [pedhetl, hlakme, will, health] = STATS.map((stat) =>
    list.field(row, stat, (cell) => wholeNumber(stat, cell, LIMITS[stat])),
  );
  const magus = list.field(row, 'magus', (cell) => readFlag('magus', cell));
  // A cell that says NPC counts under any heading, because a villain must never be offered to the players.
  const npc =
    isListOfNpcs(list) ||
    row.cells.some((cell) => /^\s*npc\s*$|[([]npc[)\]]/i.test(cell)) ||
    list.field(row, 'npc', (cell) => !/^(pc|player)$/i.test(cell) && readFlag('npc', cell));
  if (name && row.cells.filter((cell) => cell.trim()).length === 1) {
    list.faults.add(
      row.number,
      undefined,
      'It has only a name. Give its stats, or delete the row. An NPC is marked in a column headed npc.',
    );
  }
  const stats = (['bakte', 'chusetl', 'baletl'] as const).flatMap((stat) => {
    const dice = list.field(row, stat, (cell) => wholeNumber(stat, cell, LIMITS.dice));
    return dice ? { name: statNamed(stat).name, dice } : [];
  });
  return { name, pedhetl, hlakme, will, health, magus, npc, stats };
}

/** Reads a table of characters. `objection` says why a name cannot be used at the table, if it cannot. */
export function readCharacters(
  file: OpenedFile,
  corrections: Corrections,
  objection: (name: string) => string | undefined,
): ListReading<CampaignCharacter> {
  const list = new ListReader<Column>(
    tablesIn(file, isCharacterHeader, ADD_COLUMNS),
    { headings: HEADINGS, isHeader: isCharacterHeader },
    corrections,
  );
  const { columns, faults } = list;
  list.noteTitle();
  if (!corrections.columns) {
    list.guess(
      'name',
      list.freeColumns.find(({ cells }) => mostAre(cells, (cell) => /\p{L}/u.test(cell))),
    );
  }
  if (isListOfNpcs(list)) list.notes.doubt('npcs', 'Going by the table’s title, they are all NPCs.');
  return list.finish(() => {
    list.requireColumns('name');
    if (!STATS.some((stat) => columns.has(stat)))
      throw new NeedsCorrection('Choose which columns hold pedhetl and hlakme, or will.');
    const named = new Map<string, { row: number; character: CampaignCharacter }>();
    for (const row of list.rows()) {
      const before = faults.total;
      const character = readRow(list, row);
      if (faults.total > before) continue;
      const first = named.get(fold(character.name));
      const fault = first
        ? `${quote(character.name)} is in row ${first.row} too. Keep one.`
        : objection(character.name);
      if (fault) faults.add(row.number, 'name', fault);
      else named.set(fold(character.name), { row: row.number, character });
      if (named.size > LIMITS.charactersATable) {
        throw new Refusal(
          `That list is too long: a table holds ${formatNumber(LIMITS.charactersATable)} characters. Delete some rows.`,
        );
      }
    }
    if (named.size === 0 && faults.total === 0)
      throw new NeedsCorrection('That table has no characters. Add one a row.');
    return Array.from(named.values(), ({ character }) => character);
  });
}
