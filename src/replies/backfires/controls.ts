import { control, ENTRY, FLAG, rowIdCodec, shortcutControl } from '../kit/control.js';

/** This state says which message of a cast to redraw, and whether that message showed the scenario's check code. */
const CAST_MESSAGE = { entry: ENTRY, private: FLAG, opened: FLAG };
export const NARRATE = shortcutControl('narrate', CAST_MESSAGE);
export const NARRATION_FORM = control('narration', CAST_MESSAGE);

export const PASTE_BACKFIRES = control('paste-backfires', {});
export const BACKFIRES_FORM = control('backfires-form', {});
export const REMOVE_BACKFIRES = control('remove-backfires', { list: rowIdCodec('backfire_tables') });
