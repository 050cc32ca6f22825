import { control, rowIdCodec } from '../kit/control.js';

export const ENTER_DICE = control('dice', { draft: rowIdCodec('drafts') });
export const DICE_FORM = control('dice-form', { draft: rowIdCodec('drafts') });
