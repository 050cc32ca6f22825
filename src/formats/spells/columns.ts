import type { Headings } from '../imports/columns.js';

/** In the order that they are written. */
export const SPELL_HEADINGS = [
  ['name', 'spellname', 'spell', 'title', 'spelltitle'],
  ['level', 'spelllevel', 'lvl', 'spelllvl', 'lv', 'lev', 'rank'],
  ['type', 'types', 'spelltype'],
  ['range'],
  ['duration'],
  ['special', 'specials'],
  ['damage', 'damagedice', 'dmg'],
  ['description', 'spelldescription', 'desc', 'descr', 'text', 'spelltext', 'effect', 'effects', 'details', 'summary'],
  ['hidden'],
] as const satisfies Headings<string>;

export type SpellColumn = (typeof SPELL_HEADINGS)[number][0];
