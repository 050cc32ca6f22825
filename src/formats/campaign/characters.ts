// Ready-made characters, from a spreadsheet.

import { statNamed } from '../../engine/dice/stats.js';
import { LIMITS, wholeNumber } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { figure } from '../../text/words.js';
import type { Answers } from '../grid/answers.js';
import { columnsHeaded, type Headings } from '../grid/columns.js';
import { noColumns, readGrid } from '../grid/grid.js';
import { List, readFlag } from '../grid/list.js';
import type { ListNotes } from '../grid/notes.js';
import type { GridRow } from '../grid/types.js';
import type { CampaignCharacter } from './format.js';

const HEADINGS = [
  ['name', 'character', 'charactername', 'caster'],
  ['pedhetl'],
  ['hlakme'],
  ['will'],
  ['bakte'],
  ['chusetl'],
  ['baletl'],
  ['magus'],
  ['npc'],
] as const satisfies Headings<string>;
const STATS = ['pedhetl', 'hlakme', 'will'] as const;
const ADD_COLUMNS =
  'Give a campaign from /table export, or a CSV file with the columns name, pedhetl and hlakme, or will.';

type Column = (typeof HEADINGS)[number][0];

function isHeader(cells: readonly string[]): boolean {
  return columnsHeaded(cells, HEADINGS).size > 1;
}

function readRow(list: List<Column>, row: GridRow): CampaignCharacter {
  const name = list.name(row, 'name');
  const [pedhetl, hlakme, will] = STATS.map((stat) =>
    list.field(row, stat, (cell) => wholeNumber(stat, cell, LIMITS[stat])),
  );
  const magus = list.field(row, 'magus', (cell) => readFlag('magus', cell));
  // Under any heading, since a villain must never be offered to the players.
  const npc =
    row.cells.some((cell) => /^\s*npc\s*$/i.test(cell)) ||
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
  return { name, pedhetl, hlakme, will, magus, npc, stats };
}

export function readCharacters(text: string, answers: Answers): { characters: CampaignCharacter[]; notes: ListNotes } {
  const grid = readGrid(text, isHeader);
  if (!grid) throw noColumns(text, ADD_COLUMNS);
  const list = new List<Column>(grid, HEADINGS, answers);
  const { columns, faults } = list;
  const hasStats = (): boolean => STATS.some((stat) => columns.has(stat));
  list.askFor(['name'], STATS, !hasStats() || columns.has('pedhetl') !== columns.has('hlakme'));
  if (!hasStats()) throw new Refusal(`That file has no column of stats. ${ADD_COLUMNS}`);

  const named = new Map<string, { row: number; character: CampaignCharacter }>();
  for (const row of list.rows()) {
    const before = faults.total;
    const character = readRow(list, row);
    if (faults.total > before) continue;
    const first = named.get(fold(character.name));
    if (first) faults.add(row.number, 'name', `${quote(character.name)} is in row ${first.row} too. Keep one.`);
    else named.set(fold(character.name), { row: row.number, character });
    if (named.size > LIMITS.charactersATable) {
      throw new Refusal(
        `That list is too long: a table holds ${figure(LIMITS.charactersATable)} characters. Delete some rows.`,
      );
    }
  }
  const notes = list.finish(named.size);
  if (named.size === 0) throw new Refusal('That file has a header and no characters. Add one a row below it.');
  return { characters: Array.from(named.values(), ({ character }) => character), notes };
}
