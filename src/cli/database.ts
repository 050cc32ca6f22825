import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Connection, isUnavailable } from '../store/connection.js';
import { openUnlessLost } from '../store/file/check.js';
import { codeOf, Refusal } from '../text/refusal.js';

const PACKAGE_FOLDER = fileURLToPath(new URL('../../..', import.meta.url));

/** Turns whatever goes wrong with a database file into a line that names it and says what to do. */
export function withFileErrorsExplained<T>(setting: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const code = codeOf(error);
    if (code === 'ERR_DLOPEN_FAILED' || /NODE_MODULE_VERSION|locate the bindings file/.test(error.message)) {
      throw new Refusal(
        `better-sqlite3 is not built for this version of Node (${process.version}).\n` +
          `Run "npm rebuild better-sqlite3" in ${PACKAGE_FOLDER}, or in the project that installed it.`,
      );
    }
    const cannot = `Cannot use ${setting} ${resolve(path)}`;
    if (error instanceof Refusal) throw new Refusal(`${cannot}: ${error.message}.`);
    if (!code) throw error;
    const fix =
      isUnavailable(error) && !code.includes('READONLY')
        ? 'Close any program that has it locked, and check that the disk has room.'
        : `Set ${setting} to a file in a folder that this user can write to.`;
    throw new Refusal(`${cannot}: it cannot be opened or written (${code}).\n${fix}`);
  }
}

/** Runs `read` on the existing database without changing it, and refuses if there is no database. */
export function withDatabaseForReading<T>(path: string, read: (db: Connection) => T): T {
  const db = withFileErrorsExplained('DATABASE_PATH', path, () => openUnlessLost(path));
  if (!db) {
    throw new Refusal(
      existsSync(path)
        ? `${resolve(path)} is empty, so it holds no game. Check DATABASE_PATH.`
        : `There is no database at ${resolve(path)}. Run this in the bot’s folder, or set DATABASE_PATH.`,
    );
  }
  try {
    return read(db);
  } finally {
    db.close();
  }
}
