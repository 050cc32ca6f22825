import { control, optional, ROW, shortcut } from '../kit/control.js';

export const IMPORT_THE_REST = control('import-rest', { upload: ROW });
export const IMPORT = control('import', { upload: ROW });
export const PICK_COLUMN = control('pick-column', { upload: ROW, question: ROW });
export const PASTE_BACKFIRES = control('paste-backfires', {});
export const BACKFIRES_FORM = control('backfires-form', {});
export const REMOVE_BACKFIRES = control('remove-backfires', { list: ROW });
export const CLAIM = control('claim', { scenario: optional(ROW) });
export const CLAIM_ON_SHEET = control('claim-on-sheet', {});
export const SAMPLE_CAMPAIGN = shortcut('sample', {});
