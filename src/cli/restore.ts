import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Connection, versionOf } from '../store/connection.js';
import { isEmptyFile, openChecked } from '../store/file/check.js';
import { IN_MEMORY } from '../store/file/database.js';
import { completeRecord, readRecord, readRecordsIn } from '../store/file/record-file.js';
import { restore } from '../store/file/restore.js';
import { recordIn } from '../store/record.js';
import { Refusal, unlessRefused } from '../text/refusal.js';
import { withFileErrorsExplained } from './database.js';
import type { Settings } from './settings.js';

function openBackup(file: string, path: string): Connection {
  if (!existsSync(file)) throw new Refusal('there is no such file. Give the path of a backup');
  if (resolve(file) === resolve(path)) throw new Refusal('it is the database itself. Give the path of a backup');
  const db = isEmptyFile(file) ? undefined : openChecked(file);
  if (db && versionOf(db) > 0) return db;
  db?.close();
  throw new Refusal('it is empty, and holds no game. Choose another backup');
}

/**
 * Collects the record of erasures from the database that is being replaced, and from beside the backup, which may have
 * come from another machine. Returns false if neither had one.
 */
function gatherRecord(path: string, backup: string): boolean {
  const replaced = isEmptyFile(path) ? undefined : unlessRefused(() => openChecked(path));
  const lines = replaced ? recordIn(replaced) : [];
  replaced?.close();
  completeRecord(path, [...lines, ...readRecordsIn(dirname(backup), path)]);
  return replaced !== undefined || readRecord(path).length > 0;
}

export function restoreFile({ DATABASE_PATH: path }: Settings, file: string): void {
  if (path === IN_MEMORY)
    throw new Refusal('DATABASE_PATH is :memory:, so there is no file to restore to. Set it to a path.');
  const backup = withFileErrorsExplained('FILE', file, () => openBackup(file, path));
  try {
    const hasRecord = withFileErrorsExplained('DATABASE_PATH', path, () => gatherRecord(path, file));
    const aside = withFileErrorsExplained('DATABASE_PATH', path, () => restore(backup, path));
    console.log(
      `Restored ${resolve(file)} to ${resolve(path)}, in format ${versionOf(backup)}. You can start the bot.`,
    );
    if (!hasRecord)
      console.log(
        'No record of erasures was found. If the backup’s folder had a .record.txt, bring it too and restore again.',
      );
    if (aside.length > 0) console.log('What was there is set aside as below, and kept for 30 days.');
    for (const old of aside) console.log(`  ${resolve(old)}`);
  } finally {
    backup.close();
  }
}
