import { control, NUMBER, OFFSET, optional, SCENARIO, USER } from '../kit/control.js';

export const HISTORY = control('history', {
  scenario: SCENARIO,
  user: optional(USER),
  offset: OFFSET,
  total: optional(NUMBER),
});
export const RECAP = control('recap', { scenario: SCENARIO, offset: OFFSET });
