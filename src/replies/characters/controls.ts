import { control, ENTRY, FLAG, OFFSET, REPEATS, rowIdCodec } from '../kit/control.js';

export const CHARACTERS = control('characters', { offset: OFFSET }, REPEATS);
export const CONFIRM_RENAME = control('rename', { draft: rowIdCodec('drafts') });

export const CHANGES = control('changes', { entry: ENTRY, secret: FLAG, offset: OFFSET }, REPEATS);
