import { control, ENTRY, FLAG, OFFSET, REPEATS, row } from '../kit/control.js';

export const CHARACTERS = control('characters', { offset: OFFSET }, REPEATS);
export const CONFIRM_RENAME = control('rename', { draft: row('drafts') });

export const CHANGES = control('changes', { entry: ENTRY, secret: FLAG, offset: OFFSET }, REPEATS);
