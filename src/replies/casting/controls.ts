import { LIMITS } from '../../text/limits.js';
import {
  ALLOWS_REPEAT_PRESSES,
  CHARACTER,
  control,
  ENTRY,
  FLAG,
  optional,
  patternCodec,
  rangeCodec,
  rowIdCodec,
  shortcutControl,
  USER,
  WORDS,
} from '../kit/control.js';

const MODIFIER = rangeCodec(LIMITS.modifier);
const SHEET_SETTINGS = { character: CHARACTER, modifier: MODIFIER, secret: FLAG };
const AIM = { aim: optional(rowIdCodec('drafts')) };
const SHEET_STATE = { ...SHEET_SETTINGS, ...AIM };

export const STATS = control('stats', { draft: rowIdCodec('drafts') });
export const STATS_FORM = control('stats-form', { draft: rowIdCodec('drafts') });
export const VIEW = control('view', { entry: ENTRY });
export const REVEAL = control('reveal', { entry: ENTRY });

export const AGAIN = shortcutControl('again', { entry: ENTRY, secret: FLAG });
export const DETAILS = shortcutControl('details', { entry: ENTRY });
export const DAMAGE = shortcutControl('damage', { entry: ENTRY });
export const SHOW_TO_TABLE = shortcutControl('show', { entry: ENTRY });
export const CAST_ODDS = shortcutControl('try', {
  asker: USER,
  character: optional(CHARACTER),
  spell: optional(rowIdCodec('spells')),
  level: rangeCodec(LIMITS.level),
  modifier: optional(MODIFIER),
  pedhetl: optional(rangeCodec(LIMITS.pedhetl)),
  hlakme: optional(rangeCodec(LIMITS.hlakme)),
  secret: FLAG,
  label: optional(WORDS),
});

/** Opens the presser's sheet. Under a cast it holds that cast's id, so that it can open the same character's. */
export const MY_SHEET = shortcutControl('sheet', { entry: optional(ENTRY), secret: FLAG });
/** Discord needs each button on a message to have a different id. The `by` field does only that. */
export const SHEET = shortcutControl(
  'sheet-at',
  { ...SHEET_SETTINGS, by: patternCodec(/^[a-z]+$/), ...AIM },
  ALLOWS_REPEAT_PRESSES,
);
export const TOGGLE_SECRET = shortcutControl('sheet-secret', SHEET_STATE);
export const PICK_SPELL = control('pick-spell', SHEET_STATE);
export const PICK_LEVEL = control('pick-level', SHEET_STATE);
export const PICK_CHARACTER = control('pick-character', SHEET_STATE);

export const FIND = shortcutControl('find', SHEET_STATE);
export const FIND_FORM = control('find-form', SHEET_STATE);
export const MAKE_CASTER = shortcutControl('make', { secret: optional(FLAG) });
export const MAKE_FORM = control('make-form', { secret: optional(FLAG) });
export const EDIT_CASTER = shortcutControl('edit', SHEET_STATE);
export const EDIT_FORM = control('edit-form', SHEET_STATE);
export const ROLL_PAGE = shortcutControl('tests', SHEET_STATE);
export const PICK_STAT = control('pick-stat', SHEET_STATE);

export const BRING_BACK = shortcutControl('bring-back', SHEET_STATE);
export const USE_CHARACTER = shortcutControl('use', SHEET_STATE);
export const ASK_TO_JOIN = shortcutControl('ask-join', SHEET_STATE);
export const JOIN_PARTY = control('join-party', SHEET_STATE);

export const SET_TARGET = shortcutControl('target', SHEET_STATE);
export const TARGET_FORM = control('target-form', SHEET_STATE);

export const OPEN_CONTEST = shortcutControl('new-contest', SHEET_STATE);
export const OPEN_SUM = shortcutControl('new-sum', SHEET_STATE);
export const SUM_FORM = control('sum-form', SHEET_STATE);
export const NEW_CONTEST_FORM = control('new-contest-form', SHEET_STATE);
