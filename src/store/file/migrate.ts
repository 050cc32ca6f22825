import { rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { codeOf, Refusal } from '../../text/refusal.js';
import { type Connection, versionOf } from '../connection.js';
import { applyMigrations, MIGRATIONS } from '../migrations.js';
import { takeCopy } from './backup.js';

/**
 * Migrates the database to the current version. Returns the path of the copy that was taken first, if this call took
 * one.
 */
export function migrate(db: Connection, path: string): string | undefined {
  const version = versionOf(db);
  if (version === 0) return void applyMigrations(db);
  if (version === MIGRATIONS.length) return undefined;
  let copy: string | undefined;
  // The copy needs a second connection, because SQLite cannot copy from the one that holds the write lock.
  const reader = new Database(path, { readonly: true });
  try {
    applyMigrations(db, () => {
      copy = takeCopy(reader, path, 'before-upgrade');
    });
  } catch (error) {
    if (versionOf(db) !== version) return copy;
    // The migration changed nothing, so its copy is deleted, since the copy may be what filled the disk.
    if (copy) rmSync(copy);
    const fix = codeOf(error)?.startsWith('SQLITE_BUSY')
      ? 'If another start is upgrading it, wait for that. Otherwise close whatever has it open, and start again'
      : 'Make room for three times its size, and start again';
    throw new Refusal(
      `its migration from version ${version} failed (${error instanceof Error ? error.message : error}), and this start ` +
        `left it intact at version ${version}.\n${fix}`,
    );
  } finally {
    reader.close();
  }
  return copy;
}
