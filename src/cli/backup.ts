import { resolve } from 'node:path';
import { backUp } from '../store/file/backup.js';
import { asOwnerOf } from '../store/file/private-file.js';
import { withDatabaseForReading, withFileErrorsExplained } from './database.js';
import type { Settings } from './settings.js';

export function backupSubcommand({ DATABASE_PATH: path }: Settings, target: string): void {
  withDatabaseForReading(path, (db) =>
    withFileErrorsExplained('FILE', target, () => asOwnerOf(path, target, () => backUp(db, target))),
  );
  console.log(`Backed up ${resolve(path)} to ${resolve(target)}`);
}
