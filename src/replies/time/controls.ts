import { control, ENTRY, OFFSET, REPEATS, shortcut } from '../kit/control.js';

export const EFFECTS = control('effects', { offset: OFFSET }, REPEATS);
export const DISMISS = shortcut('dismiss', { entry: ENTRY });
