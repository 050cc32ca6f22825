import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { backUp } from '../store/file/backup.js';
import { isHollow, openChecked } from '../store/file/database.js';
import { Refusal } from '../text/refusal.js';
import { explainingFaults } from './database.js';
import type { Settings } from './settings.js';

export function backup({ DATABASE_PATH: source }: Settings, target: string): void {
  if (!existsSync(source)) {
    throw new Refusal(
      `There is no database at ${resolve(source)}. Run this in the bot’s folder, or set DATABASE_PATH.`,
    );
  }
  const db = explainingFaults('DATABASE_PATH', source, () => openChecked(source));
  try {
    if (isHollow(source))
      throw new Refusal(`${resolve(source)} is empty, so there is no game to back up. Check DATABASE_PATH.`);
    explainingFaults('FILE', target, () => backUp(db, target));
  } finally {
    db.close();
  }
  console.log(`Backed up ${resolve(source)} to ${resolve(target)}`);
}
