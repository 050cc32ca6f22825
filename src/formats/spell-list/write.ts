import { type Options, stringify } from 'csv-stringify/sync';
import { type Spell, writeSpell } from '../../engine/points/spell.js';
import { COLUMNS, FORMULA } from './columns.js';

const FOR_EXCEL: Options = {
  record_delimiter: 'windows',
  quoted_string: true,
  cast: { string: (text) => (FORMULA.test(text) ? `'${text}` : text), boolean: String },
};

/**
 * CSV that Excel opens with accents intact (hence the byte-order mark) and no live formula. It comes a row at a time,
 * since a full book is tens of megabytes.
 */
export function* writeSpellList(spells: readonly Spell[]): Generator<string> {
  const hidesAny = spells.some(({ hidden }) => hidden);
  const columns = COLUMNS.filter((column) => column !== 'hidden' || hidesAny);
  yield stringify([columns], { ...FOR_EXCEL, bom: true });
  for (const spell of spells.map(writeSpell)) yield stringify([columns.map((column) => spell[column])], FOR_EXCEL);
}
