import {
  ALLOWS_REPEAT_PRESSES,
  control,
  FLAG,
  NUMBER,
  oneOf,
  rowIdCodec,
  shortcutControl,
  WORDS,
} from '../kit/control.js';

const upload = rowIdCodec('uploads');

export const IMPORT = control('import', { upload });
export const PICK_MEANING = control('pick-meaning', { upload, column: NUMBER }, ALLOWS_REPEAT_PRESSES);
export const SHOW_COLUMN = control('show-column', { upload }, ALLOWS_REPEAT_PRESSES);
export const PICK_TABLE = control('pick-table', { upload }, ALLOWS_REPEAT_PRESSES);
export const SET_MEANING = control('set-meaning', { upload, column: NUMBER, meaning: WORDS });
export const SET_HEADING = control('set-heading', { upload, hasHeading: FLAG });
export const SET_DICE = control('set-dice', { upload, dice: WORDS });
export const CHANGE_DICE = control('change-dice', { upload });
export const TABLE_DICE_FORM = control('table-dice-form', { upload });

const IMPORT_KIND = { kind: oneOf(['spells', 'campaign', 'backfires']) };
export const CHOOSE_FILE = shortcutControl('choose-file', IMPORT_KIND);
export const FILE_FORM = control('file-form', IMPORT_KIND);
