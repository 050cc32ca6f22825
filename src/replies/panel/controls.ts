import {
  ALLOWS_REPEAT_PRESSES,
  CHARACTER,
  control,
  ENTRY,
  FLAG,
  NUMBER,
  oneOf,
  optional,
  rangeCodec,
  rowIdCodec,
  SCENARIO,
  shortcutControl,
} from '../kit/control.js';

/** The character chosen on the GM's panel. With no character, the panel acts on everyone. */
export interface PanelSelection {
  readonly character?: number;
}

const CHOSEN = { character: optional(CHARACTER) };
const PAGE = oneOf([
  'main',
  'requests',
  'scenarios',
  'spell',
  'effects',
  'backfires',
  'export',
  'import',
  'character',
  'book',
  'call',
  'narrate',
  'style',
  'rest',
  'undo',
]);
/** These forms act on the chosen character, so they are refused if it has gone. */
export const FORMS_FOR_CHOSEN = ['effect', 'call', 'callCast', 'callTest', 'damage', 'adjust', 'give', 'rest'] as const;
const FORM = oneOf([...FORMS_FOR_CHOSEN, 'npc', 'start', 'rename', 'spell', 'hiddenSpell']);

export const GM_PANEL = shortcutControl('panel', {});
export const BECOME_GM = shortcutControl('become-gm', { inPanel: FLAG });
export const PANEL_PAGE = shortcutControl(
  'panel-page',
  { ...CHOSEN, page: PAGE, offset: optional(NUMBER) },
  ALLOWS_REPEAT_PRESSES,
);
export const PANEL_CHARACTER = control('panel-character', CHOSEN);
export const PANEL_TIME = control('panel-time', CHOSEN);
export const PANEL_MORE = control('panel-more', CHOSEN);
export const PANEL_DIE = shortcutControl(
  'panel-die',
  { ...CHOSEN, dice: rangeCodec({ min: -1, max: 1 }) },
  ALLOWS_REPEAT_PRESSES,
);
export const PANEL_REST = shortcutControl('panel-rest', CHOSEN);
export const PANEL_UNDO = shortcutControl('panel-undo', { ...CHOSEN, entry: ENTRY });
export const PANEL_UNDO_EARLIER = control('panel-undo-earlier', CHOSEN);
export const PANEL_SHEET = shortcutControl('panel-sheet', CHOSEN);
export const PANEL_INTRODUCE = shortcutControl('panel-introduce', { character: CHARACTER });
export const PANEL_SETTLE = control('panel-settle', {
  ...CHOSEN,
  id: rowIdCodec('proposals'),
  verdict: oneOf(['approved', 'declined']),
});
export const PANEL_END_EFFECT = control('panel-end-effect', CHOSEN);
export const PANEL_RESUME = control('panel-resume', CHOSEN);
export const PANEL_LOOK_BACK = control('panel-look-back', CHOSEN);
/** If this control names no scenario, `end` acts on the running scenario, and the other actions on the latest. */
export const PANEL_SCENARIO = shortcutControl('panel-scenario', {
  ...CHOSEN,
  scenario: optional(SCENARIO),
  action: oneOf(['recap', 'history', 'journal', 'end']),
});
export const PANEL_FILE = shortcutControl('panel-file', { file: oneOf(['backfires', 'campaign', 'spells']) });

export const PANEL_FORM = shortcutControl('panel-form', { ...CHOSEN, form: FORM });
export const EFFECT_FORM = control('effect-form', CHOSEN);
export const CALL_FORM = control('call-form', CHOSEN);
export const NPC_FORM = control('npc-form', {});
export const START_SCENARIO_FORM = control('start-form', CHOSEN);
export const RENAME_FORM = control('rename-form', { scenario: SCENARIO });
export const SPELL_FORM = control('spell-form', { ...CHOSEN, hidden: FLAG });

export const PANEL_ROUND = shortcutControl('panel-round', CHOSEN);
export const DAMAGE_FORM = control('damage-form', CHOSEN);

export const ADJUST_FORM = control('adjust-form', CHOSEN);
export const SHORT_REST_FORM = control('short-rest-form', CHOSEN);
export const PANEL_MAGUS = shortcutControl('panel-magus', { character: CHARACTER, magus: FLAG });
export const GIVE_FORM = control('give-form', { character: CHARACTER });
export const PAGE_CHARACTER = control('page-character', CHOSEN);
export const PANEL_BRING_BACK = control('panel-bring-back', CHOSEN);
export const PANEL_RETIRE = shortcutControl('panel-retire', { character: CHARACTER });
export const PANEL_DELETE = shortcutControl('panel-delete', { character: CHARACTER, isConfirmed: FLAG });

const SPELL = { ...CHOSEN, spell: rowIdCodec('spells') };
export const PICK_BOOK_SPELL = control('book-spell', CHOSEN);
export const FIND_BOOK_SPELL = shortcutControl('book-find', CHOSEN);
export const FIND_BOOK_SPELL_FORM = control('book-find-form', CHOSEN);
export const EDIT_SPELL = shortcutControl('spell-edit', SPELL);
export const EDIT_SPELL_FORM = control('spell-edit-form', SPELL);
export const HIDE_SPELL = shortcutControl('spell-hide', { ...SPELL, hidden: FLAG });
export const REMOVE_SPELL = shortcutControl('spell-remove', { ...SPELL, isConfirmed: FLAG });
export const TEACH_SPELL = control('spell-teach', SPELL);
export const UNTEACH_SPELL = control('spell-unteach', SPELL);

const BACKFIRE = { ...CHOSEN, entry: ENTRY };
export const PANEL_NARRATE = shortcutControl('panel-narrate', BACKFIRE);
export const PANEL_NARRATION_FORM = control('panel-narration', BACKFIRE);
export const SKIP_BACKFIRE = shortcutControl('panel-skip', { ...BACKFIRE, andEarlier: FLAG });

const CALL = { ...CHOSEN, call: rowIdCodec('calls') };
export const PANEL_CALL = shortcutControl('panel-call', CALL, ALLOWS_REPEAT_PRESSES);
export const PANEL_ROLL_THE_REST = shortcutControl('panel-roll-rest', CALL);
export const PANEL_CLOSE_CALL = shortcutControl('panel-close-call', CALL);
