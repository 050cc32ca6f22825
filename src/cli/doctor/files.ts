// The database, its disk and its backups.

import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { versionOf } from '../../store/connection.js';
import { checkForPlay, isHollow, openChecked } from '../../store/file/check.js';
import { backupsOf, copiesFolder } from '../../store/file/copies.js';
import { IN_MEMORY } from '../../store/file/database.js';
import { inMegabytes, nearestFolder, roomIn } from '../../store/file/disk-space.js';
import { census } from '../../store/tables/census.js';
import { codeOf, unlessRefused } from '../../text/refusal.js';
import { count } from '../../text/words.js';
import { explainingFaults } from '../database.js';
import type { Settings } from '../settings.js';
import { DATABASE_FORMAT } from '../version.js';
import { type Finding, fault, note, ok } from './findings.js';

const HOUR_MS = 60 * 60_000;
/** A daily backup can be a day and an hour old. */
const STALE_HOURS = 48;

/** This check writes a file, since `fs.access` ignores the permissions that Windows uses. */
function unwritable(folder: string): Finding | undefined {
  try {
    const probe = join(nearestFolder(folder), `.pedhetl-doctor-${process.pid}`);
    writeFileSync(probe, '');
    rmSync(probe);
    return undefined;
  } catch (error) {
    return fault(`${resolve(folder)} cannot be written (${codeOf(error)}). Make it a folder that the bot’s user owns.`);
  }
}

export function checkDatabase({ DATABASE_PATH: path }: Settings): Finding[] {
  if (path === IN_MEMORY) return [note('DATABASE_PATH is :memory:, so nothing is saved or backed up.')];
  const folderFault = unwritable(dirname(path));
  if (folderFault) return [folderFault];
  const db = explainingFaults('DATABASE_PATH', path, () => checkForPlay(path));
  const format = db ? versionOf(db) : 0;
  const counts = db && format > 0 && census(db);
  db?.close();
  if (!counts)
    return [
      note(
        `There is no game at ${resolve(path)}, so the next start begins one. If you expected one, check DATABASE_PATH.`,
      ),
    ];
  const held = [count(counts.servers, 'server'), count(counts.tables, 'table'), count(counts.casts, 'cast')].join(', ');
  const upgrade = note(`The next start copies it, and upgrades it to format ${DATABASE_FORMAT}.`);
  return [
    ok(`${resolve(path)} is sound, in format ${format}: ${held}.`),
    ...(format < DATABASE_FORMAT ? [upgrade] : []),
  ];
}

export function checkDisk({ DATABASE_PATH: path, BACKUPS: kept }: Settings): Finding[] {
  const { free, forPlay, forBackup } = roomIn(dirname(path), path);
  const needed = kept > 0 ? forBackup : forPlay;
  if (free >= needed) return [ok(`${inMegabytes(free)} free.`)];
  return [
    fault(
      `Only ${inMegabytes(free)} is free. Make room for at least ${inMegabytes(needed)}, or backups and then play will fail.`,
    ),
  ];
}

function checkNewest({ DATABASE_PATH: path, BACKUPS: kept }: Settings): Finding {
  const { file: newest, takenAt = 0 } = backupsOf(path)[0] ?? {};
  if (!newest) return note(kept > 0 ? 'There is none yet. The bot takes one once it is online.' : 'There is none.');
  if (isHollow(newest) || !unlessRefused(() => openChecked(newest).close()))
    return fault(
      `${resolve(newest)} is damaged, or from a newer version. Move it away, and take another with "pedhetl backup FILE".`,
    );
  const hours = Math.max(0, Math.floor((Date.now() - takenAt) / HOUR_MS));
  const found = `The newest is ${resolve(newest)}, which is sound and ${count(hours, 'hour')} old.`;
  if (hours < STALE_HOURS) return ok(found);
  return kept > 0
    ? fault(`${found}\nStart the bot. If it is running, its log says why the daily backup fails.`)
    : note(found);
}

export function checkBackups(settings: Settings): Finding[] {
  const { DATABASE_PATH: path, BACKUPS: kept } = settings;
  if (path === IN_MEMORY) return [];
  const folderFault = kept > 0 && unwritable(copiesFolder(path));
  return [folderFault || checkNewest(settings), ...(kept === 0 ? [note('BACKUPS is 0, so the bot takes none.')] : [])];
}
