import { control, ENTRY, FLAG, rowIdCodec, shortcutControl } from '../kit/control.js';

export const ENTER_DICE = control('dice', { draft: rowIdCodec('drafts') });
export const DICE_FORM = control('dice-form', { draft: rowIdCodec('drafts') });

export const ROLL_AGAIN = shortcutControl('roll-again', { entry: ENTRY, secret: FLAG });
