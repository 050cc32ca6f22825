// Checks the database, its disk and its backups for `pedhetl doctor`.

import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { versionOf } from '../../store/connection.js';
import { checkForPlay, isEmptyFile, openChecked } from '../../store/file/check.js';
import { backupsOf, copiesFolder } from '../../store/file/copies.js';
import { IN_MEMORY } from '../../store/file/database.js';
import { diskSpaceIn, inMegabytes, nearestFolder } from '../../store/file/disk-space.js';
import { countContents } from '../../store/tables/contents.js';
import { codeOf, unlessRefused } from '../../text/refusal.js';
import { count } from '../../text/words.js';
import { withFileErrorsExplained } from '../database.js';
import type { Settings } from '../settings.js';
import { DATABASE_FORMAT } from '../version.js';
import { type DoctorFinding, faultFinding, noteFinding, okFinding } from './findings.js';

const HOUR_MS = 60 * 60_000;
/** Backups are reported as stale after this long. A healthy daily backup is at most 25 hours old. */
const STALE_HOURS = 48;

/** This check writes a file, since `fs.access` ignores the permissions that Windows uses. */
function unwritable(folder: string): DoctorFinding | undefined {
  try {
    const probe = join(nearestFolder(folder), `.pedhetl-doctor-${process.pid}`);
    writeFileSync(probe, '');
    rmSync(probe);
    return undefined;
  } catch (error) {
    return faultFinding(
      `${resolve(folder)} cannot be written (${codeOf(error)}). Make it a folder that the bot’s user owns.`,
    );
  }
}

export function checkDatabase({ DATABASE_PATH: path }: Settings): DoctorFinding[] {
  if (path === IN_MEMORY) return [noteFinding('DATABASE_PATH is :memory:, so nothing is saved or backed up.')];
  const folderFault = unwritable(dirname(path));
  if (folderFault) return [folderFault];
  const db = withFileErrorsExplained('DATABASE_PATH', path, () => checkForPlay(path));
  const format = db ? versionOf(db) : 0;
  const counts = db && format > 0 && countContents(db);
  db?.close();
  if (!counts)
    return [
      noteFinding(
        `There is no game at ${resolve(path)}, so the next start begins one. If you expected one, check DATABASE_PATH.`,
      ),
    ];
  const held = [count(counts.servers, 'server'), count(counts.tables, 'table'), count(counts.casts, 'cast')].join(', ');
  const upgrade = noteFinding(`The next start copies it, and upgrades it to format ${DATABASE_FORMAT}.`);
  return [
    okFinding(`${resolve(path)} is sound, in format ${format}: ${held}.`),
    ...(format < DATABASE_FORMAT ? [upgrade] : []),
  ];
}

export function checkDisk({ DATABASE_PATH: path, BACKUPS: kept }: Settings): DoctorFinding[] {
  const { free, forPlay, forBackup } = diskSpaceIn(dirname(path), path);
  const needed = kept > 0 ? forBackup : forPlay;
  if (free >= needed) return [okFinding(`${inMegabytes(free)} free.`)];
  return [
    faultFinding(
      `Only ${inMegabytes(free)} is free. Make room for at least ${inMegabytes(needed)}, or backups and then play will fail.`,
    ),
  ];
}

function checkNewest({ DATABASE_PATH: path, BACKUPS: kept }: Settings): DoctorFinding {
  const { file: newest, takenAt = 0 } = backupsOf(path)[0] ?? {};
  if (!newest)
    return noteFinding(kept > 0 ? 'There is none yet. The bot takes one once it is online.' : 'There is none.');
  if (isEmptyFile(newest) || !unlessRefused(() => openChecked(newest).close()))
    return faultFinding(
      `${resolve(newest)} is damaged, or from a newer version. Move it away, and take another with "pedhetl backup FILE".`,
    );
  const hours = Math.max(0, Math.floor((Date.now() - takenAt) / HOUR_MS));
  const found = `The newest is ${resolve(newest)}, which is sound and ${count(hours, 'hour')} old.`;
  if (hours < STALE_HOURS) return okFinding(found);
  return kept > 0
    ? faultFinding(`${found}\nStart the bot. If it is running, its log says why the daily backup fails.`)
    : noteFinding(found);
}

export function checkBackups(settings: Settings): DoctorFinding[] {
  const { DATABASE_PATH: path, BACKUPS: kept } = settings;
  if (path === IN_MEMORY) return [];
  const folderFault = kept > 0 && unwritable(copiesFolder(path));
  return [
    folderFault || checkNewest(settings),
    ...(kept === 0 ? [noteFinding('BACKUPS is 0, so the bot takes none.')] : []),
  ];
}
