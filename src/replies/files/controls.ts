import { control, ROW } from '../kit/control.js';

export const IMPORT_THE_REST = control('import-rest', { upload: ROW });
