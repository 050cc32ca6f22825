import { control, ENTRY, FLAG, rowIdCodec, shortcutControl } from '../kit/control.js';

export const ENTER_DICE = control('dice', { draft: rowIdCodec('drafts') });
export const DICE_FORM = control('dice-form', { draft: rowIdCodec('drafts') });

export const ROLL_AGAIN = shortcutControl('roll-again', { entry: ENTRY, secret: FLAG });

export const ANSWER_CONTEST = control('contest', { draft: rowIdCodec('drafts') });
export const CONTEST_FORM = control('contest-form', { draft: rowIdCodec('drafts') });
