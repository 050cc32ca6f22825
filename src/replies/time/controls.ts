import { ALLOWS_REPEAT_PRESSES, control, ENTRY, OFFSET, shortcutControl } from '../kit/control.js';

export const EFFECTS = control('effects', { offset: OFFSET }, ALLOWS_REPEAT_PRESSES);
export const DISMISS = shortcutControl('dismiss', { entry: ENTRY });
