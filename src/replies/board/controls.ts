import { ALLOWS_REPEAT_PRESSES, control, FLAG, OFFSET, shortcutControl } from '../kit/control.js';

export const STATUS = control('status', { secret: FLAG, offset: OFFSET }, ALLOWS_REPEAT_PRESSES);
export const REFRESH = shortcutControl('refresh', {});
export const REST_ALL = shortcutControl('rest', {});
