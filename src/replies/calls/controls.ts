import { control, ROW, shortcut } from '../kit/control.js';

export const ANSWER = shortcut('answer', { call: ROW });
export const ANSWER_FORM = control('answer-form', { call: ROW });
export const ROLL_THE_REST = shortcut('roll-rest', { call: ROW });
export const CLOSE_CALL = shortcut('close-call', { call: ROW });
