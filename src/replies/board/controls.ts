import { control, FLAG, OFFSET, REPEATS, shortcut } from '../kit/control.js';

export const STATUS = control('status', { secret: FLAG, offset: OFFSET }, REPEATS);
export const REFRESH = shortcut('refresh', {});
export const REST_ALL = shortcut('rest', {});
