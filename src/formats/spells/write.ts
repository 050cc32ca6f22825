import { type Spell, writeSpell } from '../../engine/points/spell.js';
import { writeGrid } from '../imports/write.js';
import { SPELL_HEADINGS } from './columns.js';

export function writeSpellList(spells: readonly Spell[]): Generator<string> {
  const hidesAny = spells.some(({ hidden }) => hidden);
  const columns = SPELL_HEADINGS.map(([column]) => column).filter((column) => column !== 'hidden' || hidesAny);
  return writeGrid(columns, spells.map(writeSpell));
}
