import { ALLOWS_REPEAT_PRESSES, control, ENTRY, FLAG, OFFSET, rowIdCodec } from '../kit/control.js';

export const CHARACTERS = control('characters', { offset: OFFSET }, ALLOWS_REPEAT_PRESSES);
export const CONFIRM_CHARACTER_RENAME = control('rename', { draft: rowIdCodec('drafts') });

export const CHANGES = control('changes', { entry: ENTRY, secret: FLAG, offset: OFFSET }, ALLOWS_REPEAT_PRESSES);
