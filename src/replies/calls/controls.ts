import { control, rowIdCodec, shortcutControl } from '../kit/control.js';

export const ANSWER = shortcutControl('answer', { call: rowIdCodec('calls') });
export const ANSWER_FORM = control('answer-form', { call: rowIdCodec('calls') });
export const ROLL_THE_REST = shortcutControl('roll-rest', { call: rowIdCodec('calls') });
export const CLOSE_CALL = shortcutControl('close-call', { call: rowIdCodec('calls') });
