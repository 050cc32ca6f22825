import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readSync, rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { codeOf, Refusal } from '../../text/refusal.js';
import { type Connection, isUnavailable, versionOf, whileLocked } from '../connection.js';
import { applyMigrations, MIGRATIONS } from '../migrations.js';
import { backUp } from './backup.js';
import { copiesOf, copyPath, removeUnfinished } from './copies.js';
import { sizeOf } from './header.js';

/** `game.v1.sqlite` beside `game.sqlite`, or the next free name after it. */
function freeName(path: string, version: number, number: number = 1): string {
  const copy = copyPath(path, 'upgrade', `v${version}${number > 1 ? `-${number}` : ''}`);
  return existsSync(copy) ? freeName(path, version, number + 1) : copy;
}

function digestOfFile(path: string): string {
  const [file, hash, part] = [openSync(path, 'r'), createHash('sha256'), Buffer.alloc(2 ** 20)];
  for (let size = readSync(file, part); size > 0; size = readSync(file, part)) hash.update(part.subarray(0, size));
  closeSync(file);
  return hash.digest('hex');
}

interface Copy {
  readonly path: string;
  readonly isNew: boolean;
}

/** A start that was killed may have made the same copy already. */
function copyOldVersion(path: string, version: number): Copy {
  removeUnfinished(path, 'upgrade');
  const [earlier, copy] = [copiesOf(path, 'upgrade'), freeName(path, version)];
  // SQLite makes no copy from the connection that holds the lock.
  const reader = new Database(path, { readonly: true });
  try {
    backUp(reader, copy);
  } finally {
    reader.close();
  }
  const same = earlier.find((each) => sizeOf(each) === sizeOf(copy) && digestOfFile(each) === digestOfFile(copy));
  if (same) rmSync(copy);
  return { path: same ?? copy, isNew: !same };
}

/** Under the lock, so never while another start counts on it. If that cannot be had, the copy stays. */
function dropCopy(db: Connection, version: number, copy: string): void {
  try {
    whileLocked(db, () => versionOf(db) === version && rmSync(copy));
  } catch (error) {
    if (!isUnavailable(error)) throw error;
  }
}

/** Brings the file up to date. Returns where the old version was copied first, if this start did that. */
export function migrate(db: Connection, path: string): string | undefined {
  const version = versionOf(db);
  if (version === 0) return void applyMigrations(db);
  if (version === MIGRATIONS.length) return void removeUnfinished(path, 'upgrade');

  let copy: Copy | undefined;
  try {
    applyMigrations(db, (old) => {
      copy = copyOldVersion(path, old);
    });
  } catch (error) {
    if (versionOf(db) !== version) return copy?.path;
    // The file is as it was, and the copy may be what filled the disk.
    if (copy?.isNew) dropCopy(db, version, copy.path);
    const fix = codeOf(error)?.startsWith('SQLITE_BUSY')
      ? 'If another start is upgrading it, wait for that. Otherwise close whatever has it open, and start again'
      : 'Make room for three times its size, and start again';
    throw new Refusal(
      `its migration from version ${version} failed (${error instanceof Error ? error.message : error}), and this start ` +
        `left it intact at version ${version}.\n${fix}`,
    );
  }
  return copy?.path;
}
