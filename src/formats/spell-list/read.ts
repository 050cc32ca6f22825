import Papa from 'papaparse';
import { unpackDesign, writeDesign } from '../../engine/points/design.js';
import { FACTOR_NAMES } from '../../engine/points/factors.js';
import { readSpell, type Spell, sameSpell } from '../../engine/points/spell.js';
import { readTerms, writeTerms } from '../../engine/points/terms.js';
import { LIMITS, wholeNumber } from '../../text/limits.js';
import { cleanLine, cleanLines, fold, noLongerThan } from '../../text/names.js';
import { quote, Refusal, refusingAt } from '../../text/refusal.js';
import { count, figure } from '../../text/words.js';
import { type Grid, readGrid } from './grid.js';

const COLUMNS = ['name', 'level', ...FACTOR_NAMES, 'damage', 'description'] as const;
type Column = (typeof COLUMNS)[number];

const OTHER_HEADINGS: Partial<Record<Column, string[]>> = {
  name: ['spellname', 'spell'],
  level: ['spelllevel', 'lvl'],
  type: ['types'],
  special: ['specials'],
  damage: ['damagedice'],
};
const MOST_ROWS = 50_000;
// A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
const FORMULA = /^'*[=+\-@＝＋－＠]/;
const BLANK = /^([-–—]|n\/a|none)?$/i;

export interface SpellList {
  readonly spells: readonly { readonly row: number; readonly spell: Spell }[];
  readonly ignoredColumns: readonly string[];
}

/** An import is all or nothing, so every fault is reported at once. */
export class ListFaults extends Refusal {
  constructor(
    readonly faults: readonly string[],
    readonly ignoredColumns: readonly string[],
  ) {
    super(`Nothing was imported. Fix ${count(faults.length, 'fault')}, then import the file again.`);
  }
}

function headingsOf(header: readonly string[]): string[] {
  return header.map((cell) => fold(cell.slice(0, LIMITS.name)).replace(/[^\p{L}\d]/gu, ''));
}

function columnsIn(header: readonly string[]): Map<Column, number> {
  const headings = headingsOf(header);
  const found = new Map<Column, number>();
  for (const column of COLUMNS) {
    const heading = [column, ...(OTHER_HEADINGS[column] ?? [])].find((name) => headings.includes(name));
    if (heading) found.set(column, headings.indexOf(heading));
  }
  return found;
}

function isHeader(cells: readonly string[]): boolean {
  const columns = columnsIn(cells);
  return columns.has('name') && columns.size > 1;
}

function unusedColumns({ header, rows }: Grid, used: ReadonlySet<number>): string[] {
  return header.flatMap((heading, index) => {
    if (used.has(index)) return [];
    if (cleanLine(heading) !== '') return cleanLine(heading);
    return rows.some(({ cells }) => cells[index]?.trim()) ? `column ${index + 1}, which has no heading` : [];
  });
}

function readRow(row: number, cell: (column: Column) => string, faults: string[]): Spell | undefined {
  const faultsBefore = faults.length;
  const attempt = <T>(column: string, read: () => T, fix: string = ''): T | undefined => {
    try {
      return refusingAt(`Row ${row}, ${column}`, read);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(error.message + fix);
      return undefined;
    }
  };
  const field = <T>(column: Column, read: (text: string) => T): T | undefined =>
    BLANK.test(cell(column)) ? undefined : attempt(column, () => read(cell(column)));

  const name = cleanLine(cell('name'));
  if (fold(name) === '') faults.push(`Row ${row}, name: It is empty. Name the spell or delete the row.`);
  attempt('name', () => noLongerThan('The name', name, LIMITS.name));
  const description = attempt('description', () => noLongerThan('It', cell('description'), LIMITS.description));
  const level = field('level', (text) => wholeNumber('level', text, LIMITS.level));
  const damage = field('damage', (text) =>
    wholeNumber('damage', text.replace(/ ?(d6|dice|die)$/i, '') || '1', LIMITS.damage),
  );
  const [type, range, duration, special] = FACTOR_NAMES.map((factor) =>
    field(factor, (text) => writeTerms(readTerms(factor, noLongerThan('It', text, LIMITS.description)))),
  );
  if (faults.length > faultsBefore) return undefined;

  const lacking = Object.entries({ type, range, duration }).flatMap(([column, text]) => (text ? [] : column));
  const place = lacking.length === 3 && level === undefined ? 'level' : lacking.join(' and ');
  const fix = level === undefined ? '' : ' For a spell with only a level, empty those cells or rename their columns.';
  return attempt(place, () => readSpell({ name, description, level, type, range, duration, special, damage }), fix);
}

/** Reads a spell list saved as CSV or TSV. */
export function readSpellList(bytes: Uint8Array): SpellList {
  const grid = readGrid(bytes, isHeader, MOST_ROWS);
  if (!grid) {
    throw new Refusal(
      'I found no header row. The file needs a column headed name, and either level or type, range and duration. ' +
        '/spell export gives a file to start from.',
    );
  }
  const { header, rows } = grid;
  if (rows.length >= MOST_ROWS) throw tooLong();
  const columns = columnsIn(header);
  const headings = headingsOf(header);
  for (const [column, index] of columns) {
    if (headings.includes(headings[index] ?? '', index + 1)) {
      throw new Refusal(`Two columns are headed ${column}. Rename or delete one.`);
    }
  }

  const faults: string[] = [];
  const spells: { row: number; spell: Spell }[] = [];
  const firstNamed = new Map<string, { row: number; spell: Spell }>();
  for (const { number: row, cells, isMisquoted } of rows) {
    const cell = (column: Column): string => {
      const value = cleanLines(cells[columns.get(column) ?? -1] ?? '');
      return value.startsWith("'") && FORMULA.test(value) ? value.slice(1) : value;
    };
    const isEmpty = cells.every((value) => cleanLines(value) === '');
    if (isEmpty || cells.join() === header.join()) continue;

    if (isMisquoted) {
      faults.push(`Row ${row}: A quotation mark is not closed. Quote the whole cell, and write each " in it as "".`);
    } else if (cells.slice(header.length).some((value) => value.trim() !== '')) {
      faults.push(
        `Row ${row}: It has more cells than the header. Put quotation marks around text with separators in it.`,
      );
    } else {
      const spell = readRow(row, cell, faults);
      if (!spell) continue;
      const first = firstNamed.get(spell.key) ?? { row, spell };
      if (!sameSpell(first.spell, spell)) {
        faults.push(`Row ${row}, name: ${quote(spell.name)} differs from its namesake in row ${first.row}. Keep one.`);
      }
      firstNamed.set(spell.key, first);
      spells.push({ row, spell });
      if (firstNamed.size > LIMITS.spells) throw tooLong();
    }
  }

  const ignoredColumns = unusedColumns(grid, new Set(columns.values()));
  if (faults.length > 0) throw new ListFaults(faults, ignoredColumns);
  if (spells.length === 0) throw new Refusal('That file has a header and no spells. Add one spell a row below it.');
  return { spells, ignoredColumns };
}

function tooLong(): Refusal {
  return new Refusal(`That list is too long: a spellbook holds ${figure(LIMITS.spells)} spells. Delete some rows.`);
}

/** CSV that Excel opens with accents intact (hence the byte-order mark) and no live formula. */
export function writeSpellList(spells: readonly Spell[]): string {
  const rows = spells.map((spell) => ({ ...spell, ...(spell.design && writeDesign(unpackDesign(spell.design))) }));
  const data = rows.map((row) => COLUMNS.map((column) => row[column]));
  return `\ufeff${Papa.unparse([COLUMNS, ...data], { escapeFormulae: FORMULA, quotes: (value) => typeof value === 'string' })}\r\n`;
}
