import { existsSync, statfsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { formatNumber } from '../../text/words.js';
import { logOf, sizeOf } from './header.js';

/** As large as the log grows before it is folded in. */
const LOG_BYTES = 16 * 2 ** 20;

export interface DiskSpace {
  readonly free: number;
  /** What play needs: its log, and a rewrite of the file after an erasure. */
  readonly forPlay: number;
  /** That, and a copy. */
  readonly forBackup: number;
}

/** The folder itself, or the one in which it would be made. */
export function nearestFolder(folder: string): string {
  return existsSync(folder) ? folder : nearestFolder(dirname(resolve(folder)));
}

/** In bytes, on the disk that `folder` is or would be on, for the database at `path`. */
export function diskSpaceIn(folder: string, path: string): DiskSpace {
  const { bavail, bsize } = statfsSync(nearestFolder(folder));
  const size = sizeOf(path) + sizeOf(logOf(path));
  return { free: bavail * bsize, forPlay: LOG_BYTES + size, forBackup: LOG_BYTES + 2 * size };
}

export function inMegabytes(bytes: number): string {
  return `${formatNumber(Math.ceil(bytes / 1e6))} MB`;
}
