// Gets erased text out of the file, between other tables' moves.

import pLimit, { type LimitFunction } from 'p-limit';
import { sleep } from '../text/sleep.js';
import { type Connection, isUnavailable } from './connection.js';
import { sweep } from './erasure.js';
import { leftovers } from './leftovers.js';

const SLICE_MS = 20;
const RETRY_MS = 500;
/** A step that has failed for this long is not about to work, and whoever waits for it is told so. */
const STUCK_AFTER_MS = 1500;
/** After each piece of work it rests this many times as long, so that erasures share scrubs and the game comes first. */
const REST_RATIO = 4;
// What can be rewritten in about a tenth of a second.
const MOST_BYTES = 8 * 2 ** 20;
const MOST_NAMES = 100_000;

export class Scrubber {
  private running: Promise<void> | undefined;
  private queued: Promise<void> | undefined;
  private restUntil: number = 0;
  private readonly clearing: LimitFunction = pLimit(1);

  /** Told of each table whose names it erases, inside that step's transaction. */
  onNamesErased: (table: number) => void = () => {};
  /** Told when the disk or another program begins to hold it up, and with no cause once that has passed. */
  onStuck: (cause?: string) => void = () => {};
  isStuck: boolean = false;

  constructor(
    private readonly db: Connection,
    private readonly inTransaction: <T>(work: () => T) => T,
  ) {}

  /** Resolves once everything erased before this call is out of the file. Calls close together share one scrub. */
  request(): Promise<void> {
    const start = async (): Promise<void> => {
      await this.running?.catch(() => {});
      await this.rest();
      [this.running, this.queued] = [this.queued, undefined];
      await this.scrub();
    };
    this.queued ??= start();
    return this.queued;
  }

  /** Resolves once all that has been requested so far is done. */
  async done(): Promise<void> {
    await (this.queued ?? this.running);
  }

  /**
   * Finishes any erasure that was cut short, or was in a file too large to rewrite while tables played. It takes as
   * long as it takes, so it is for when nobody is playing yet. Says whether nothing is left owing.
   */
  settle(): boolean {
    if (this.db.prepare('SELECT 1 FROM erasures').get() === undefined) return true;
    try {
      // The rewrite builds a whole copy of the file, which must not be in memory.
      this.db.pragma('temp_store = FILE');
      this.inTransaction(() => [...sweep(this.db, this.onNamesErased)]);
      this.rewrite();
      this.emptyLog();
      return true;
    } catch (error) {
      if (isUnavailable(error)) return false;
      throw error;
    } finally {
      this.db.pragma('temp_store = MEMORY');
    }
  }

  /** Deletes what imports have left behind. Calls that come meanwhile take their turns. */
  clearLeftovers(): Promise<void> {
    return this.clearing(() => this.inSlices(() => leftovers(this.db)));
  }

  private async inSlices(begin: () => Generator<void>): Promise<void> {
    let steps: Generator<void> | undefined;
    const sweepAWhile = (): boolean => {
      const until = performance.now() + SLICE_MS;
      steps ??= begin();
      while (performance.now() < until) if (steps.next().done) return true;
      return false;
    };
    // Steps that were taken back must be taken again.
    await this.until(
      () => this.inTransaction(sweepAWhile),
      () => {
        steps = undefined;
      },
    );
  }

  private async scrub(): Promise<void> {
    await this.inSlices(() => sweep(this.db, this.onNamesErased));
    for (const step of [...this.rewrites(), () => this.emptyLog()]) {
      await this.until(() => {
        step();
        return true;
      });
    }
  }

  /**
   * secure_delete misses the copies that SQLite left behind while moving rows between pages. Rewriting the file ends
   * them all. Where that would keep every table waiting, rebuilding what names are sorted in ends nearly all.
   */
  private rewrites(): (() => void)[] {
    if (!this.db.open) return [];
    const bytes = this.db
      .prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')
      .pluck()
      .get();
    if (Number(bytes) <= MOST_BYTES) return [() => this.rewrite()];
    const sizeOf = (table: string): number => Number(this.db.prepare(`SELECT count(*) FROM ${table}`).pluck().get());
    return this.db
      .prepare<[], { name: string; owner: string }>(
        "SELECT name, tbl_name AS owner FROM sqlite_schema WHERE type = 'index' AND tbl_name IN ('players', 'characters')",
      )
      .all()
      .filter(({ owner }) => sizeOf(owner) <= MOST_NAMES)
      .map(
        ({ name }) =>
          () =>
            void this.db.exec(`REINDEX ${name}`),
      );
  }

  private rewrite(): void {
    this.db.exec('VACUUM; DELETE FROM erasures WHERE swept');
  }

  private emptyLog(): void {
    if (this.db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0) return;
    throw Object.assign(new Error('Another program is reading the database'), { code: 'SQLITE_BUSY' });
  }

  private rest(): Promise<void> {
    return sleep(Math.max(0, this.restUntil - performance.now()));
  }

  private setStuck(cause?: string): void {
    if (this.isStuck === (cause !== undefined)) return;
    this.isStuck = cause !== undefined;
    this.onStuck(cause);
  }

  /** Repeats `step`, with rests, until it says that it is done. */
  private async until(step: () => boolean, onFault?: () => void): Promise<void> {
    let lastWorked = performance.now();
    while (this.db.open) {
      const began = performance.now();
      try {
        const isDone = step();
        this.setStuck();
        lastWorked = performance.now();
        const took = lastWorked - began;
        this.restUntil = lastWorked + Math.max(isDone ? 0 : SLICE_MS, took * REST_RATIO);
        if (isDone) return await sleep(Math.min(took, SLICE_MS));
      } catch (error) {
        if (!isUnavailable(error)) throw error;
        onFault?.();
        if (performance.now() - lastWorked > STUCK_AFTER_MS) this.setStuck(String(error));
        this.restUntil = performance.now() + RETRY_MS;
      }
      await this.rest();
    }
  }
}
