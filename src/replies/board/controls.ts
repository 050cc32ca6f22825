import { control, FLAG, OFFSET, REPEATS, shortcutControl } from '../kit/control.js';

export const STATUS = control('status', { secret: FLAG, offset: OFFSET }, REPEATS);
export const REFRESH = shortcutControl('refresh', {});
export const REST_ALL = shortcutControl('rest', {});
