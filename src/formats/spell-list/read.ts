import { FACTOR_NAMES } from '../../engine/points/factors.js';
import { readSpell, type Spell, sameSpell } from '../../engine/points/spell.js';
import { LIMITS } from '../../text/limits.js';
import { cleanLine, cleanLines, looksBlank, noLongerThan } from '../../text/names.js';
import { quote, Refusal, unlessRefused } from '../../text/refusal.js';
import { diceCount, figure } from '../../text/words.js';
import { Faults, ListFaults, type ListNotes } from '../grid/faults.js';
import { type GridRow, readGrid } from '../grid/grid.js';
import { textOf } from '../text.js';
import { BLANK, isSectionHeading, noteOnce, type Readings, readDamage, readFactor, readHidden } from './cells.js';
import { type Column, type Columns, columnsIn, FORMULA, headingReadings, isHeader, unusedColumns } from './columns.js';
import { readLevel } from './level.js';
import { isPriced } from './pricing.js';

export interface SpellList {
  readonly spells: readonly { readonly row: number; readonly spell: Spell }[];
  /** Rows that only say again what an earlier one did. */
  readonly repeats: number;
  readonly notes: ListNotes;
}

interface Reader {
  readonly columns: Columns;
  readonly delimiter: string;
  readonly readings: Readings;
  readonly faults: Faults;
}

const DESIGN_COLUMNS = [...FACTOR_NAMES, 'damage'] as const;

function cellOf({ cells }: GridRow, columns: Columns, column: Column): string {
  const value = cleanLines(cells[columns.get(column) ?? -1] ?? '');
  return value.startsWith("'") && FORMULA.test(value) ? value.slice(1) : value;
}

/** Why columns such as Range, in a list with levels, are another game's notes and no design of this one's. */
function whyOnlyNotes(rows: readonly GridRow[], columns: Columns): string | undefined {
  const filled = (column: Column): string[] =>
    rows.map((row) => cellOf(row, columns, column)).filter((cell) => !BLANK.test(cell));
  if (filled('level').length === 0 || isPriced(filled)) return undefined;
  if (FACTOR_NAMES.some((column) => filled(column).length > 0)) {
    return 'The list is not priced by this game’s types, so its spells are unpriced: each has its level.';
  }
  // Damage on its own is this game's, so long as all of it is in six-sided dice.
  const other = filled('damage').find((cell) => unlessRefused(() => readDamage(cell)) === undefined);
  return (
    other && `No damage was read, since ${quote(other)} is not a number of six-sided dice up to ${LIMITS.damage.max}.`
  );
}

function readRow(row: GridRow, { columns, delimiter, readings, faults }: Reader): Spell | undefined {
  const faultsBefore = faults.total;
  const cell = (column: Column): string => cellOf(row, columns, column);
  const attempt = <T>(place: string, read: () => T, fix: string = ''): T | undefined =>
    unlessRefused(read, ({ message }) => void faults.add(row.number, place, message + fix));
  const field = <T>(column: Column, read: (text: string) => T): T | undefined => {
    const text = cell(column);
    return BLANK.test(text) ? undefined : attempt(column, () => read(text));
  };

  const name = cleanLine(cell('name'));
  if (looksBlank(name)) faults.add(row.number, 'name', 'It is empty. Name the spell or delete the row.');
  attempt('name', () => noLongerThan('The name', name, LIMITS.name));
  const description = attempt('description', () => noLongerThan('It', cell('description'), LIMITS.description));
  const level = field('level', (text) => readLevel(text, readings));
  const damage = field('damage', readDamage);
  const hidden = field('hidden', readHidden);
  const [type, range, duration, special] = FACTOR_NAMES.map((factor) =>
    field(factor, (text) => readFactor(factor, text, delimiter, readings)),
  );
  if (faults.total > faultsBefore) return undefined;

  if (damage && !type) {
    noteOnce(
      readings,
      'damage',
      `Damage is a number of six-sided dice: ${quote(cell('damage'))} is ${diceCount(damage)}.`,
    );
  }

  const lacking = Object.entries({ type, range, duration }).flatMap(([column, text]) => (text ? [] : column));
  const place = lacking.length === 3 && level === undefined ? 'level' : lacking.join(' and ');
  const fix = level === undefined ? '' : ' For a spell with only a level, empty those cells or rename their columns.';
  return attempt(
    place,
    () => readSpell({ name, description, level, type, range, duration, special, damage, hidden }),
    fix,
  );
}

/** Reads a spell list saved as CSV or TSV. */
export function readSpellList(bytes: Uint8Array): SpellList {
  const grid = readGrid(textOf(bytes), isHeader);
  const { header, delimiter, misquoted } = grid;
  const headerRow = header.join();
  const rows = grid.rows.filter(({ cells }) => cells.some((cell) => cleanLines(cell)) && cells.join() !== headerRow);
  const columns = columnsIn(header);
  const [readings, faults]: [Readings, Faults] = [new Map(), new Faults()];
  const onlyNotes = whyOnlyNotes(rows, columns);
  if (onlyNotes) {
    for (const column of DESIGN_COLUMNS) columns.delete(column);
    noteOnce(readings, 'unpriced', onlyNotes);
  }

  const named = new Map<string, { row: number; spell: Spell }>();
  let repeats = 0;
  for (const row of rows) {
    if (row.cells.slice(header.length).some((cell) => /[^\s,;]/.test(cell))) {
      const fix = 'Put quotation marks around text with separators in it.';
      faults.add(row.number, undefined, `It has more cells than the header. ${fix}`);
      continue;
    }
    if (isSectionHeading(row.cells)) {
      noteOnce(readings, 'section', `Rows that only head a level, such as row ${row.number}, are passed over.`);
      continue;
    }
    const spell = readRow(row, { columns, delimiter, readings, faults });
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
  if (misquoted) {
    const fix = 'Quote the whole cell, and write each " in it as "".';
    faults.add(misquoted, undefined, `A quotation mark is not closed. ${fix}`);
  }

  if (
    columns.has('level') &&
    faults.report().groups.some(({ column }) => DESIGN_COLUMNS.some((each) => each === column))
  ) {
    noteOnce(readings, 'priced', 'It was read as priced. To import it by level alone, delete its type column.');
  }

  const notes = {
    readings: [...headingReadings(header, columns), ...readings.values()],
    ignoredColumns: unusedColumns(grid, columns),
  };
  if (faults.total > 0) throw new ListFaults(faults.report(), notes);
  if (named.size === 0) throw new Refusal('That file has a header and no spells. Add one spell a row below it.');
  return { spells: [...named.values()], repeats, notes };
}
