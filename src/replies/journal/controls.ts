import { control, OFFSET, optional, ROW, USER } from '../kit/control.js';

export const HISTORY = control('history', {
  scenario: ROW,
  user: optional(USER),
  offset: OFFSET,
  total: optional(ROW),
});
export const RECAP = control('recap', { scenario: ROW, offset: OFFSET });
