import { control, row } from '../kit/control.js';

export const ENTER_DICE = control('dice', { draft: row('drafts') });
export const DICE_FORM = control('dice-form', { draft: row('drafts') });
