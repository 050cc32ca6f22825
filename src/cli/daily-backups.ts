// Takes one checked backup a day. It runs `pedhetl backup` in its own process, so that no table waits for it.

import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Logger } from 'pino';
import { isDoneWithin } from '../slash/dispatch/waiting.js';
import { lowerPriority } from '../slash/jobs/worker-pool.js';
import { copyPath, gatherOldCopies, removeUnfinished, unfinishedPath } from '../store/file/copies.js';
import { diskSpaceIn, inMegabytes } from '../store/file/disk-space.js';
import { expireCopies } from '../store/file/expiry.js';
import { kindOfFile } from '../store/file/header.js';

const MAIN = fileURLToPath(new URL('main.js', import.meta.url));
/** The bot checks this often whether a backup is due, which is also when a failed one is tried again. */
const CHECK_MS = 60 * 60_000;
/** When the bot stops, a backup that is still being written gets this long to finish. */
const FINISH_MS = 2000;
const FLUSH_MS = 20;

/**
 * Flushes `file` to disk repeatedly until the copy is done. One large flush at the end would hold up every cast's
 * commit.
 */
async function flushUntil(copied: Promise<unknown>, file: string): Promise<void> {
  while (!(await isDoneWithin(FLUSH_MS, copied))) {
    // Errors are ignored here, since the file may not exist yet, and the copy's own final flush reports any real fault.
    await open(file, 'r+')
      .then((handle) => handle.datasync().finally(() => handle.close()))
      .catch(() => undefined);
  }
}

/** Deletes the copies that have expired. A folder that cannot be tidied is no reason to stop play. */
export function tidyCopies(path: string, dailies: number, log: Logger, checked?: string): void {
  try {
    gatherOldCopies(path);
    for (const file of expireCopies(path, dailies, checked)) log.info({ file }, 'Deleted an old copy');
  } catch (error) {
    log.error({ cause: String(error) }, 'Old copies of the database could not be deleted');
  }
}

export class DailyBackups {
  private taking: Promise<void> | undefined;
  private lastDone: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly stopping: AbortController = new AbortController();

  constructor(
    private readonly path: string,
    private readonly kept: number,
    private readonly log: Logger,
  ) {}

  start(): void {
    const check = (): void => {
      this.taking ??= this.takeTodays()
        .catch((error: unknown) => this.logFailure(error))
        .finally(() => {
          this.taking = undefined;
        });
    };
    check();
    this.timer = setInterval(check, CHECK_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    if (this.taking) await isDoneWithin(FINISH_MS, this.taking);
    this.stopping.abort();
    await this.taking;
  }

  private async takeTodays(): Promise<void> {
    const { path, kept, log } = this;
    const today = copyPath(path, 'daily');
    if (today === this.lastDone) return;
    removeUnfinished(path, 'daily');
    const isDue = kept > 0 && kindOfFile(today) === 'other';
    if (isDue) {
      rmSync(today, { force: true });
      await this.copyTo(today).finally(() => removeUnfinished(path, 'daily'));
      log.info({ file: today }, 'Took the daily backup');
    }
    tidyCopies(path, kept, log, isDue ? today : undefined);
    this.lastDone = today;
  }

  private async copyTo(target: string): Promise<void> {
    const { free, forBackup } = diskSpaceIn(dirname(target), this.path);
    if (free < forBackup)
      throw new Error(
        `The disk has ${inMegabytes(free)} free, and it takes ${inMegabytes(forBackup)} to leave room for play`,
      );
    const copying = promisify(execFile)(process.execPath, [MAIN, 'backup', '--', target], {
      env: { ...process.env, DATABASE_PATH: this.path },
      signal: this.stopping.signal,
    });
    const { pid } = copying.child;
    if (pid) {
      lowerPriority(pid);
      await flushUntil(copying, unfinishedPath(target, pid));
    }
    await copying;
  }

  private logFailure(error: unknown): void {
    if (this.stopping.signal.aborted) return;
    const cause =
      error instanceof Error && 'stderr' in error && error.stderr ? String(error.stderr).trim() : String(error);
    this.log.error({ cause }, 'The daily backup failed. Play goes on, and it is tried again in an hour');
  }
}
