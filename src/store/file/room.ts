import { statfsSync } from 'node:fs';
import { figure } from '../../text/words.js';
import { logOf, sizeOf } from './header.js';

/** As large as the log grows before it is folded in. */
const LOG_BYTES = 16 * 2 ** 20;

export interface Room {
  readonly free: number;
  /** What play needs: its log, and a rewrite of the file after an erasure. */
  readonly forPlay: number;
  /** That, and a copy. */
  readonly forBackup: number;
}

/** In bytes, on the disk that `folder` is on, for the database at `path`. */
export function roomIn(folder: string, path: string): Room {
  const { bavail, bsize } = statfsSync(folder);
  const size = sizeOf(path) + sizeOf(logOf(path));
  return { free: bavail * bsize, forPlay: LOG_BYTES + size, forBackup: LOG_BYTES + 2 * size };
}

export function inMegabytes(bytes: number): string {
  return `${figure(Math.ceil(bytes / 1e6))} MB`;
}
