import { control, ENTRY, NUMBER, OFFSET, optional, REPEATS, SCENARIO, shortcutControl, USER } from '../kit/control.js';

export const HISTORY = control(
  'history',
  {
    scenario: SCENARIO,
    user: optional(USER),
    offset: OFFSET,
    total: optional(NUMBER),
  },
  REPEATS,
);
export const RECAP = control('recap', { scenario: SCENARIO, offset: OFFSET }, REPEATS);

export const UNDO = control('undo', { id: ENTRY });
export const REDO = shortcutControl('redo', { id: ENTRY });
