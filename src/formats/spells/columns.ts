import type { Headings } from '../imports/columns.js';

/**
 * The columns of a spell list in the order that an export writes them, each with the other headings that stand for it.
 */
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
