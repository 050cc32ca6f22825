import { writeGrid } from '../imports/write.js';
import type { Backfire } from './rows.js';

/**
 * Writes a backfire table as CSV. Rows get chances and not ranges, because a spreadsheet would turn ranges into dates.
 */
export function writeBackfires(rows: readonly Backfire[]): Generator<string> {
  return writeGrid(
    ['chances', 'result'],
    rows.map(({ chances, text }) => ({ chances, result: text })),
  );
}
