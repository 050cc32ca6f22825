import { FACTOR_NAMES } from '../../engine/points/factors.js';
import { readSpell, type Spell, sameSpell } from '../../engine/points/spell.js';
import { LIMITS } from '../../text/limits.js';
import { noLongerThan } from '../../text/names.js';
import { quote, Refusal, unlessRefused } from '../../text/refusal.js';
import { diceCount, figure } from '../../text/words.js';
import type { Answers } from '../grid/answers.js';
import { columnsHeaded } from '../grid/columns.js';
import { noColumns, readGrid } from '../grid/grid.js';
import { List, readFlag } from '../grid/list.js';
import { type ListNotes, noteOnce } from '../grid/notes.js';
import type { GridRow } from '../grid/types.js';
import { isJson } from '../json.js';
import { textOf } from '../text.js';
import { isSectionHeading, readDamage, readFactor } from './cells.js';
import { type Column, HEADINGS } from './columns.js';
import { readLevel } from './level.js';
import { isPriced } from './pricing.js';

export interface SpellList {
  readonly spells: readonly { readonly row: number; readonly spell: Spell }[];
  /** Rows that only say again what an earlier one did. */
  readonly repeats: number;
  readonly notes: ListNotes;
}

const DESIGN_COLUMNS = [...FACTOR_NAMES, 'damage'] as const;

function isHeader(cells: readonly string[]): boolean {
  const columns = columnsHeaded(cells, HEADINGS);
  return columns.has('name') && columns.size > 1;
}

function askForColumns(list: List<Column>): void {
  const figures: Column[] = !isPriced(list) ? ['level'] : list.columns.has('level') ? [] : ['range', 'duration'];
  list.askFor(['name', ...figures], ['description']);
}

/** Why columns such as Range, in a list with levels, are another game's notes and no design of this one's. */
function whyOnlyNotes(list: List<Column>): string | undefined {
  if (list.filled('level').length === 0 || isPriced(list)) return undefined;
  if (FACTOR_NAMES.some((column) => list.filled(column).length > 0)) {
    return 'The list is not priced by this game’s types, so its spells are unpriced: each has its level.';
  }
  // Damage on its own is this game's, so long as all of it is in six-sided dice.
  const other = list.filled('damage').find((cell) => unlessRefused(() => readDamage(cell)) === undefined);
  return (
    other && `No damage was read, since ${quote(other)} is not a number of six-sided dice up to ${LIMITS.damage.max}.`
  );
}

function readRow(list: List<Column>, row: GridRow): Spell | undefined {
  const { readings, faults, grid } = list;
  const faultsBefore = faults.total;
  const name = list.name(row, 'name');
  const description = list.cell(row, 'description');
  list.attempt(row, 'description', () => noLongerThan('It', description, LIMITS.description));
  const level = list.field(row, 'level', (text) => readLevel(text, readings));
  const damage = list.field(row, 'damage', readDamage);
  const hidden = list.field(row, 'hidden', (text) => readFlag('hidden', text));
  const [type, range, duration, special] = FACTOR_NAMES.map((factor) =>
    list.field(row, factor, (text) => readFactor(factor, text, grid.delimiter, readings)),
  );
  if (faults.total > faultsBefore) return undefined;

  if (damage && !type) {
    const typed = quote(list.cell(row, 'damage'));
    noteOnce(readings, 'damage', `Damage is a number of six-sided dice: ${typed} is ${diceCount(damage)}.`);
  }

  const lacking = Object.entries({ type, range, duration }).flatMap(([column, text]) => (text ? [] : column));
  const place = lacking.length === 3 && level === undefined ? 'level' : lacking.join(' and ');
  const fix = level === undefined ? '' : ' For a spell with only a level, empty those cells or rename their columns.';
  const text = { name, description, level, type, range, duration, special, damage, hidden };
  return list.attempt(row, place, () => readSpell(text), fix);
}

/** Reads a spell list saved as CSV or TSV. */
export function readSpellList(bytes: Uint8Array, answers: Answers = {}): SpellList {
  const text = textOf(bytes);
  if (isJson(text))
    throw new Refusal(
      'That is JSON, and a spell list is a spreadsheet saved as CSV. A campaign goes to /table import.',
    );
  const grid = readGrid(text, isHeader);
  if (!grid)
    throw noColumns(
      text,
      'Head a column name, and others level, or type, range and duration. /spell export gives a file to start from.',
    );
  const list = new List<Column>(grid, HEADINGS, answers);
  askForColumns(list);
  const { columns, readings, faults } = list;
  const onlyNotes = whyOnlyNotes(list);
  if (onlyNotes) {
    for (const column of DESIGN_COLUMNS) columns.delete(column);
    noteOnce(readings, 'unpriced', onlyNotes);
  }

  const named = new Map<string, { row: number; spell: Spell }>();
  let repeats = 0;
  for (const row of list.rows()) {
    if (isSectionHeading(row.cells)) {
      noteOnce(readings, 'section', `Rows that only head a level, such as row ${row.number}, are passed over.`);
      continue;
    }
    const spell = readRow(list, row);
    if (!spell) continue;
    const first = named.get(spell.key);
    if (!first) named.set(spell.key, { row: row.number, spell });
    else if (sameSpell(first.spell, spell)) repeats++;
    else
      faults.add(row.number, 'name', `${quote(spell.name)} differs from its namesake in row ${first.row}. Keep one.`);
    if (named.size > LIMITS.spells) {
      throw new Refusal(`That list is too long: a spellbook holds ${figure(LIMITS.spells)} spells. Delete some rows.`);
    }
  }

  if (
    columns.has('level') &&
    faults.report().groups.some(({ column }) => DESIGN_COLUMNS.some((each) => each === column))
  ) {
    noteOnce(readings, 'priced', 'It was read as priced. To import it by level alone, delete its type column.');
  }
  const notes = list.finish(named.size);
  if (named.size === 0) throw new Refusal('That file has a header and no spells. Add one spell a row below it.');
  return { spells: [...named.values()], repeats, notes };
}
