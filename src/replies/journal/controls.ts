import { control, NUMBER, OFFSET, optional, REPEATS, SCENARIO, USER } from '../kit/control.js';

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
