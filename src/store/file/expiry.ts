// This file deletes old copies of the database, because each still holds whatever was erased after it was made.
import { rmSync } from 'node:fs';
import { isGoodCopy } from './check.js';
import { copiesOf } from './copies.js';

const KEPT_FOR_MS = 30 * 24 * 60 * 60_000;

/**
 * Deletes expired copies and returns their paths. It keeps the newest `dailies` daily copies, or all of them if that is
 * 0, and keeps the bot's other copies for 30 days. The last good copy always stays. `checked` names a copy that is
 * already known to be good.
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
