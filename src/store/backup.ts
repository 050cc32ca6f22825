import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../text/refusal.js';
import { type Connection, makeFolder } from './database.js';

/** Copies one consistent moment of a database that may be in use, into a single new file. */
export function backUp(db: Connection, target: string): void {
  if (existsSync(target)) throw new Refusal('it already exists, and a backup never overwrites. Choose a new name');
  makeFolder(dirname(target));
  // Under another name until it is whole, so that a full disk leaves nothing that looks like a backup.
  const partial = `${target}.${process.pid}.partial`;
  try {
    db.pragma('synchronous = FULL');
    db.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}
