import { control, NUMBER, optional, row, SCENARIO, shortcut } from '../kit/control.js';

export const IMPORT_THE_REST = control('import-rest', { upload: row('uploads') });
export const IMPORT = control('import', { upload: row('uploads') });
export const PICK_COLUMN = control('pick-column', { upload: row('uploads'), question: NUMBER });
export const PASTE_BACKFIRES = control('paste-backfires', {});
export const BACKFIRES_FORM = control('backfires-form', {});
export const REMOVE_BACKFIRES = control('remove-backfires', { list: row('backfire_tables') });
export const CLAIM = control('claim', { scenario: optional(SCENARIO) });
export const CLAIM_ON_SHEET = control('claim-on-sheet', {});
export const SAMPLE_CAMPAIGN = shortcut('sample', {});
