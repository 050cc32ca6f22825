import { control, ENTRY, OFFSET, REPEATS, shortcutControl } from '../kit/control.js';

export const EFFECTS = control('effects', { offset: OFFSET }, REPEATS);
export const DISMISS = shortcutControl('dismiss', { entry: ENTRY });
