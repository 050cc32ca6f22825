import { stringify } from 'csv-stringify/sync';
import { type Spell, writeSpell } from '../../engine/points/spell.js';
import { COLUMNS, FORMULA } from './columns.js';

/** CSV that Excel opens with accents intact (hence the byte-order mark) and no live formula. */
export function writeSpellList(spells: readonly Spell[]): string {
  const hidesAny = spells.some(({ hidden }) => hidden);
  const columns = COLUMNS.filter((column) => column !== 'hidden' || hidesAny);
  const rows = spells.map(writeSpell).map((spell) => columns.map((column) => spell[column]));
  return stringify([columns, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    cast: { string: (text) => (FORMULA.test(text) ? `'${text}` : text), boolean: String },
  });
}
