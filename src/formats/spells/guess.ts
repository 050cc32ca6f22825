// Guesses what a spell list's columns mean from what they hold, where their headings do not say.

import { LIMITS } from '../../text/limits.js';
import { quote, unlessRefused } from '../../text/refusal.js';
import { mostAre } from '../imports/columns.js';
import { type FilledColumn, type ListReader, readFlag } from '../imports/list.js';
import { readDamage, readExactDuration } from './cells.js';
import type { SpellColumn } from './columns.js';
import { isPriced, isValidFactor, meansAType } from './pricing.js';

const LEVEL_CELL = /^(\d\d?(\.0+|°|st|nd|rd|th)?|[IVX]{2,4}|I)$|cantrip|(level|lvl|tier|circle|rank)\W*\w|\w[ -]level/i;
const LEVEL_HEADING = /le?v|niv|tier|rank|rang$|c[eií]r?c|grad|stufe/i;
const HIDDEN_HEADING = /\b(gm|dm|secret|hid|private|spoiler)/i;

function holdsLevels({ cells }: FilledColumn): boolean {
  // A column that counts the rows looks like levels too.
  const countsRows = cells.length > 10 && cells.every((cell, index) => Number(cell) === Number(cells[0]) + index);
  return !countsRows && mostAre(cells, (cell) => cell.length <= LIMITS.name && LEVEL_CELL.test(cell));
}

function holdsNames(column: FilledColumn): boolean {
  const { cells } = column;
  const areDistinct = new Set(cells).size * 10 >= cells.length * 8;
  return (
    areDistinct && !holdsLevels(column) && mostAre(cells, (cell) => /\p{L}/u.test(cell) && cell.length <= LIMITS.name)
  );
}

function meanLength({ cells }: FilledColumn): number {
  return cells.join('').length / cells.length;
}

function guessDesign(list: ListReader<SpellColumn>): void {
  for (const factor of ['range', 'duration', 'special'] as const) {
    list.guess(
      factor,
      list.freeColumns.find(({ cells }) => mostAre(cells, (cell) => isValidFactor(factor, cell))),
    );
  }
  list.guess(
    'damage',
    list.freeColumns.find(({ cells }) => cells.every((cell) => /^\d* ?d6$/i.test(cell))),
  );
}

/** Sets aside columns such as Range when they are another game's notes, and no design of this game's. */
function dropOtherGamesNotes(list: ListReader<SpellColumn>): void {
  const hasFactors = (['type', 'range', 'special'] as const).some((column) => list.filled(column).length > 0);
  const unreadable = (column: SpellColumn, read: (cell: string) => unknown): string | undefined =>
    list.filled(column).find((cell) => unlessRefused(() => [read(cell)]) === undefined);
  // Damage on its own is this game's, so long as all of it is in six-sided dice.
  const otherDamage = unreadable('damage', readDamage);
  const otherDuration = unreadable('duration', (cell) => readExactDuration(cell, list.grid.delimiter));
  if (hasFactors) {
    for (const column of ['type', 'range', 'special', 'damage'] as const) list.columns.delete(column);
    list.notes.doubt(
      'unpriced',
      'The list is not priced by this game’s types, so its spells are unpriced: each has its level.',
    );
  } else if (otherDamage !== undefined) {
    list.columns.delete('damage');
    list.notes.doubt(
      'unpriced',
      `No damage was read, since ${quote(otherDamage)} is not a number of six-sided dice up to ${LIMITS.damage.max}.`,
    );
  }
  if (otherDuration === undefined) return;
  list.columns.delete('duration');
  list.notes.doubt('durations', `No duration was read, since ${quote(otherDuration)} is not a length of time.`);
}

function guessLevel(list: ListReader<SpellColumn>): void {
  const type = list.columnOf('type');
  if (type && holdsLevels(type) && !list.columns.has('level')) list.columns.delete('type');
  const candidates = list.freeColumns.filter(holdsLevels);
  list.guess('level', candidates.find(({ heading }) => LEVEL_HEADING.test(heading)) ?? candidates[0]);
}

export function guessSpellColumns(list: ListReader<SpellColumn>): void {
  list.guess('name', list.freeColumns.find(holdsNames));
  if (!list.columns.has('level')) {
    list.guess(
      'type',
      list.freeColumns.find(({ cells }) => mostAre(cells, meansAType)),
    );
  }
  if (isPriced(list)) {
    guessDesign(list);
    list.guess(
      'level',
      list.freeColumns.find((column) => LEVEL_HEADING.test(column.heading) && holdsLevels(column)),
    );
  } else {
    guessLevel(list);
    if (list.filled('level').length > 0) dropOtherGamesNotes(list);
  }
  const holdsFlags = ({ cells }: FilledColumn): boolean =>
    cells.every((cell) => unlessRefused(() => readFlag('hidden', cell)) !== undefined);
  list.guess(
    'hidden',
    list.freeColumns.find((column) => HIDDEN_HEADING.test(column.heading) && holdsFlags(column)),
  );
  // A column of the GM's own notes must not become the description, which players read.
  const prose = list.freeColumns.filter(
    ({ heading, cells }) =>
      !HIDDEN_HEADING.test(heading) && mostAre(cells, (cell) => /[.!?]$|(\p{L}\S* ){4}/u.test(cell)),
  );
  list.guess('description', prose.sort((a, b) => meanLength(b) - meanLength(a))[0]);
}
