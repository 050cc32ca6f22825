import { control, ENTRY, NUMBER, OFFSET, optional, REPEATS, SCENARIO, shortcut, USER } from '../kit/control.js';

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
export const REDO = shortcut('redo', { id: ENTRY });
