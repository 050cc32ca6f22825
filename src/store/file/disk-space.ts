import { existsSync, statfsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { formatNumber } from '../../text/words.js';
import { logOf, sizeOf } from './header.js';

/** SQLite's write-ahead log grows to about this size before it is merged into the database. */
const LOG_BYTES = 16 * 2 ** 20;

export interface DiskSpace {
  readonly free: number;
  /** Play needs this many free bytes, for the log and for rewriting the file after an erasure. */
  readonly forPlay: number;
  /** Taking a backup needs this many free bytes, which is what play needs plus one copy. */
  readonly forBackup: number;
}

/** Returns `folder` if it exists, and otherwise its nearest parent that does. */
export function nearestFolder(folder: string): string {
  return existsSync(folder) ? folder : nearestFolder(dirname(resolve(folder)));
}

/** Returns the free bytes on the disk that holds `folder`, and how many the database at `path` needs. */
export function diskSpaceIn(folder: string, path: string): DiskSpace {
  const { bavail, bsize } = statfsSync(nearestFolder(folder));
  const size = sizeOf(path) + sizeOf(logOf(path));
  return { free: bavail * bsize, forPlay: LOG_BYTES + size, forBackup: LOG_BYTES + 2 * size };
}

export function inMegabytes(bytes: number): string {
  return `${formatNumber(Math.ceil(bytes / 1e6))} MB`;
}
