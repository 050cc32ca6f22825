import { control, FLAG, OFFSET, shortcut } from '../kit/control.js';

export const CHARACTERS = control('characters', { offset: OFFSET });
export const STATUS = control('status', { secret: FLAG, offset: OFFSET });
export const REFRESH = shortcut('refresh', {});
export const REST_ALL = shortcut('rest', {});
