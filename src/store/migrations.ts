import { Refusal } from '../text/refusal.js';
import { APPLICATION_ID, type Connection, defineFold, versionOf, whileLocked } from './connection.js';
import { textHash } from './journal/texts.js';
import { V1 } from './migrations/v1.js';
import { V2 } from './migrations/v2.js';
import { V3 } from './migrations/v3.js';
import { V4 } from './migrations/v4.js';

/** Migration N takes `user_version` from N − 1 to N. Add new ones at the end, and never edit a released one. */
export const MIGRATIONS: readonly string[] = [V1, V2, V3, V4];

export function requireNotNewer(db: Connection): void {
  const version = versionOf(db);
  if (version <= MIGRATIONS.length) return;
  throw new Refusal(`a newer Pedhétl wrote it (format ${version}). Upgrade Pedhétl, or use another file`);
}

/**
 * Applies the pending migrations in one transaction. `first` runs before any change, once no other process can write.
 */
export function applyMigrations(db: Connection, first?: () => void): void {
  // Foreign keys are off, because rebuilding a table drops the old one, which would delete every row that refers to it.
  db.pragma('foreign_keys = OFF');
  db.pragma('secure_delete = ON');
  db.function('digest', (text) => textHash(String(text)));
  defineFold(db);
  whileLocked(db, () => {
    // The version is read again under the lock, because another process may have migrated meanwhile.
    const version = versionOf(db);
    if (version >= MIGRATIONS.length) return;
    first?.();
    for (const migration of MIGRATIONS.slice(version)) db.exec(migration);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
    db.pragma(`application_id = ${APPLICATION_ID}`);
  });
  db.pragma('wal_checkpoint(TRUNCATE)');
}
