import { control, FLAG, OFFSET, REPEATS, row, shortcut } from '../kit/control.js';

export const CHARACTERS = control('characters', { offset: OFFSET }, REPEATS);
export const STATUS = control('status', { secret: FLAG, offset: OFFSET }, REPEATS);
export const REFRESH = shortcut('refresh', {});
export const REST_ALL = shortcut('rest', {});
export const CONFIRM_RENAME = control('rename', { draft: row('drafts') });
