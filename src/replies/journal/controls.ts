import {
  ALLOWS_REPEAT_PRESSES,
  control,
  ENTRY,
  NUMBER,
  OFFSET,
  optional,
  SCENARIO,
  shortcutControl,
  USER,
} from '../kit/control.js';

export const HISTORY = control(
  'history',
  {
    scenario: SCENARIO,
    user: optional(USER),
    offset: OFFSET,
    total: optional(NUMBER),
  },
  ALLOWS_REPEAT_PRESSES,
);
export const RECAP = control('recap', { scenario: SCENARIO, offset: OFFSET }, ALLOWS_REPEAT_PRESSES);

export const UNDO = control('undo', { id: ENTRY });
export const REDO = shortcutControl('redo', { id: ENTRY });

export const OPEN_HISTORY = shortcutControl('open-history', {});
