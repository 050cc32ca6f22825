import { control, row, shortcut } from '../kit/control.js';

export const ANSWER = shortcut('answer', { call: row('calls') });
export const ANSWER_FORM = control('answer-form', { call: row('calls') });
export const ROLL_THE_REST = shortcut('roll-rest', { call: row('calls') });
export const CLOSE_CALL = shortcut('close-call', { call: row('calls') });
