import { writeGrid } from '../imports/write.js';
import type { Backfire } from './rows.js';

/** By chances and not by ranges, which a spreadsheet would take for dates. */
export function writeBackfires(rows: readonly Backfire[]): Generator<string> {
  return writeGrid(
    ['chances', 'result'],
    rows.map(({ chances, text }) => ({ chances, result: text })),
  );
}
