import { resolve } from 'node:path';
import { backUp } from '../store/file/backup.js';
import { asOwnerOf } from '../store/file/private-file.js';
import { explainingFaults, readingTheGame } from './database.js';
import type { Settings } from './settings.js';

export function copyTheGame(path: string, target: string): void {
  readingTheGame(path, (db) =>
    explainingFaults('FILE', target, () => asOwnerOf(path, target, () => backUp(db, target))),
  );
}

export function backup({ DATABASE_PATH: path }: Settings, target: string): void {
  copyTheGame(path, target);
  console.log(`Backed up ${resolve(path)} to ${resolve(target)}`);
}
