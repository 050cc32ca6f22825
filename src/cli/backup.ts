import { resolve } from 'node:path';
import { backUp } from '../store/file/backup.js';
import { explainingFaults, readingTheGame } from './database.js';
import type { Settings } from './settings.js';

export function backup({ DATABASE_PATH: source }: Settings, target: string): void {
  readingTheGame(source, (db) => explainingFaults('FILE', target, () => backUp(db, target)));
  console.log(`Backed up ${resolve(source)} to ${resolve(target)}`);
}
