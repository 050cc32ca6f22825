// Deletes old copies, since each holds whatever has been erased since it was made.
import { rmSync } from 'node:fs';
import { isGoodCopy } from './check.js';
import { copiesOf } from './copies.js';

const KEPT_FOR_MS = 30 * 24 * 60 * 60_000;

/**
 * Keeps `dailies` of the daily copies, or with 0 all of them, and the bot's other copies for 30 days. The last good copy
 * always stays. `checked` is a copy that has just passed its check. Returns the files that were deleted.
 */
export function expireCopies(path: string, dailies: number, checked?: string): string[] {
  const copies = copiesOf(path).sort((a, b) => Number(b.file === checked) - Number(a.file === checked));
  const surplus = dailies > 0 ? copies.filter(({ reason }) => reason === 'daily').slice(dailies) : [];
  const aged = copies.filter(
    ({ reason, takenAt }) => reason && reason !== 'daily' && takenAt < Date.now() - KEPT_FOR_MS,
  );
  const due = copies.filter((copy) => surplus.includes(copy) || aged.includes(copy));
  const staying = copies.filter((copy) => !due.includes(copy));
  const lastGood = due.length > 0 && !checked && [...staying, ...due].find(({ file }) => isGoodCopy(file));
  const files = due.flatMap((copy) => (copy === lastGood ? [] : copy.parts));
  for (const file of files) rmSync(file, { force: true });
  return files;
}
