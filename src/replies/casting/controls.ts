import { LIMITS } from '../../text/limits.js';
import {
  between,
  CHARACTER,
  control,
  ENTRY,
  FLAG,
  matching,
  optional,
  REPEATS,
  row,
  shortcut,
  USER,
  WORDS,
} from '../kit/control.js';

const MODIFIER = between(LIMITS.modifier);
const SHEET_STATE = { character: CHARACTER, modifier: MODIFIER, secret: FLAG };

export const STATS = control('stats', { draft: row('drafts') });
export const STATS_FORM = control('stats-form', { draft: row('drafts') });
export const VIEW = control('view', { entry: ENTRY });
export const REVEAL = control('reveal', { entry: ENTRY });

export const AGAIN = shortcut('again', { entry: ENTRY, secret: FLAG });
export const DETAILS = shortcut('details', { entry: ENTRY });
export const DAMAGE = shortcut('damage', { entry: ENTRY });
export const SHOW_TO_TABLE = shortcut('show', { entry: ENTRY });
export const CAST_ODDS = shortcut('try', {
  asker: USER,
  character: optional(CHARACTER),
  spell: optional(row('spells')),
  level: between(LIMITS.level),
  modifier: optional(MODIFIER),
  pedhetl: optional(between(LIMITS.pedhetl)),
  hlakme: optional(between(LIMITS.hlakme)),
  secret: FLAG,
  label: optional(WORDS),
});

/** Opens the presser's sheet. Under a cast it holds that cast's id, so that it can open the same character's. */
export const MY_SHEET = shortcut('sheet', { entry: optional(ENTRY), secret: FLAG });
/** `by` only keeps the ids of one sheet's buttons apart. */
export const SHEET = shortcut('sheet-at', { ...SHEET_STATE, by: matching(/^[a-z]+$/) }, REPEATS);
export const TOGGLE_SECRET = shortcut('sheet-secret', SHEET_STATE);
export const PICK_SPELL = control('pick-spell', SHEET_STATE);
export const PICK_LEVEL = control('pick-level', SHEET_STATE);
export const PICK_CHARACTER = control('pick-character', SHEET_STATE);

export const FIND = shortcut('find', SHEET_STATE);
export const FIND_FORM = control('find-form', SHEET_STATE);
export const MAKE_CASTER = shortcut('make', { secret: optional(FLAG) });
export const MAKE_FORM = control('make-form', { secret: optional(FLAG) });
export const EDIT_CASTER = shortcut('edit', SHEET_STATE);
export const EDIT_FORM = control('edit-form', SHEET_STATE);
export const ROLL_PAGE = shortcut('tests', SHEET_STATE);
export const PICK_STAT = control('pick-stat', SHEET_STATE);
