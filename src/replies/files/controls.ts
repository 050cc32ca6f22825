import { control, ROW } from '../kit/control.js';

export const IMPORT_THE_REST = control('import-rest', { upload: ROW });
export const IMPORT = control('import', { upload: ROW });
export const PICK_COLUMN = control('pick-column', { upload: ROW, question: ROW });
