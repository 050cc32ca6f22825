import { FACTOR_NAMES } from '../../engine/points/factors.js';
import { readSpell, type Spell, sameSpell } from '../../engine/points/spell.js';
import { LIMITS } from '../../text/limits.js';
import { noLongerThan } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { diceCount, formatNumber } from '../../text/words.js';
import { refuseIfCampaign } from '../campaigns/format.js';
import { columnsHeaded } from '../imports/columns.js';
import { openFile, tablesIn } from '../imports/find-tables.js';
import { ListReader, readFlag } from '../imports/list.js';
import { NeedsCorrection } from '../imports/notes.js';
import { hasGmTitle } from '../imports/titles.js';
import type { Corrections, GridRow, ListReading } from '../imports/types.js';
import { isSectionHeading, readDamage, readExactDuration, readFactor } from './cells.js';
import { SPELL_HEADINGS, type SpellColumn } from './columns.js';
import { guessSpellColumns } from './guess.js';
import { readLevel } from './level.js';

export interface SpellList extends ListReading<Spell> {
  /** The number of rows that only say again what an earlier row did. */
  readonly repeats: number;
}

/** Returns the reason why a spell cannot go into the book, if there is one. */
type Objection = (spell: Spell) => string | undefined;

const ADD_COLUMNS = 'Head a column name, and others level, or type, range and duration.';

function isHeader(cells: readonly string[]): boolean {
  const columns = columnsHeaded(cells, SPELL_HEADINGS);
  return columns.has('name') && columns.size > 1;
}

function readRow(list: ListReader<SpellColumn>, row: GridRow): Spell | undefined {
  const { notes, faults, grid } = list;
  const faultsBefore = faults.total;
  const name = list.name(row, 'name');
  const description = list.cell(row, 'description');
  list.attempt(row, 'description', () => noLongerThan('It', description, LIMITS.description));
  const level = list.field(row, 'level', (text) => readLevel(text, notes));
  const damage = list.field(row, 'damage', readDamage);
  const hidden = list.field(row, 'hidden', (text) => readFlag('hidden', text));
  const hasOnlyLevel = level !== undefined && !list.cell(row, 'type') && !list.cell(row, 'range');
  const [type, range, duration, special] = FACTOR_NAMES.map((factor) =>
    list.field(row, factor, (text) =>
      factor === 'duration' && hasOnlyLevel
        ? readExactDuration(text, grid.delimiter)
        : readFactor(factor, text, grid.delimiter, notes),
    ),
  );
  if (faults.total > faultsBefore) return undefined;

  if (damage && !type) {
    const typed = quote(list.cell(row, 'damage'));
    notes.explain('damage', `Damage is a number of six-sided dice: ${typed} is ${diceCount(damage)}.`);
  }

  const lacking = Object.entries({ type, range, duration }).flatMap(([column, text]) => (text ? [] : column));
  const place = lacking.length === 3 && level === undefined ? 'level' : lacking.join(' and ');
  const fix =
    level === undefined ? '' : ' For a spell with only a level, empty those cells, or leave their columns out.';
  const text = { name, description, level, type, range, duration, special, damage, hidden };
  return list.attempt(row, place, () => readSpell(text), fix);
}

function requireColumns(list: ListReader<SpellColumn>): void {
  const needed =
    list.columns.has('type') && !list.columns.has('level') ? (['range', 'duration'] as const) : (['level'] as const);
  list.requireColumns('name', ...needed);
}

/** Reads a spell list from a spreadsheet, a page's table or a JSON list. */
export async function readSpellList(
  bytes: Uint8Array,
  corrections: Corrections = {},
  objection: Objection = () => undefined,
): Promise<SpellList> {
  const file = await openFile(bytes, isHeader);
  if ('json' in file) refuseIfCampaign(file.json);
  const list = new ListReader<SpellColumn>(
    tablesIn(file, isHeader, ADD_COLUMNS),
    { headings: SPELL_HEADINGS, isHeader },
    corrections,
  );
  const { notes, faults } = list;
  list.noteTitle();
  if (hasGmTitle(list.grid))
    notes.doubt('gms', 'Its title says that it is for GMs. To hide its spells, import it with hidden:true.');
  if (!corrections.columns) guessSpellColumns(list);

  let repeats = 0;
  const reading = list.finish(() => {
    requireColumns(list);
    const named = new Map<string, { row: number; spell: Spell; fault?: string }>();
    for (const row of list.rows()) {
      if (isSectionHeading(row.cells)) {
        notes.doubt('section', `Rows that only head a level, such as row ${row.number}, are left out.`);
        continue;
      }
      const spell = readRow(list, row);
      if (!spell) continue;
      const first = named.get(spell.key);
      const fault = first
        ? !sameSpell(first.spell, spell) &&
          `${quote(spell.name)} differs from its namesake in row ${first.row}. Keep one.`
        : objection(spell);
      if (fault) faults.add(row.number, 'name', fault);
      else if (first) repeats++;
      if (!first) named.set(spell.key, { row: row.number, spell, fault: fault || undefined });
      if (named.size > LIMITS.spells) {
        throw new Refusal(
          `That list is too long: a spellbook holds ${formatNumber(LIMITS.spells)} spells. Delete some rows.`,
        );
      }
    }
    const hasFaultyDesigns = faults.report().groups.some(({ column }) => FACTOR_NAMES.some((each) => each === column));
    if (hasFaultyDesigns && list.columns.has('level')) {
      notes.doubt(
        'priced',
        'It was read as priced. To import it by level alone, leave out its type, range and duration.',
      );
    }
    if (named.size === 0 && faults.total === 0)
      throw new NeedsCorrection('That table has no spells. Add one spell a row.');
    return [...named.values()].flatMap(({ spell, fault }) => (fault ? [] : spell));
  });
  return { ...reading, repeats };
}
