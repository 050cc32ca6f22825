// This file wipes erased text from the database's files, in the gaps between other tables' moves.

import { sleep } from '../../text/sleep.js';
import { type Connection, isUnavailable } from '../connection.js';
import { UPLOADS_KEPT_MS } from '../imports/uploads.js';
import { erasureSteps } from './erasure.js';

const SLICE_MS = 20;
const RETRY_MS = 500;
/** If a step has been failing for this long, the scrub counts as stuck, and whoever is waiting for it is told. */
const STUCK_AFTER_MS = 1500;
/**
 * After each piece of work the scrubber rests this many times as long, so that the game comes first and erasures share
 * a scrub.
 */
const REST_RATIO = 4;
/** A file of this size is rewritten in about a tenth of a second. */
const QUICK_BYTES = 8 * 2 ** 20;
/**
 * A larger file is rewritten only after a pause in play of this long for each `QUICK_BYTES` of it, so that players
 * seldom wait for the rewrite.
 */
const QUIET_MS = 2000;

export class Scrubber {
  private running: Promise<void> | undefined;
  private queued: Promise<void> | undefined;
  private requests: number = 0;
  private restUntil: number = 0;

  /** This is called for each table whose names are erased, inside that step's transaction. */
  onNamesErased: (table: number) => void = () => {};
  /** This is called with a cause when the disk or another program blocks the scrub, and with none when it can go on. */
  onStuck: (cause?: string) => void = () => {};
  isStuck: boolean = false;
  /** This is true if other tables play on the file, so that a long rewrite must wait until they are quiet. */
  isShared: boolean = false;
  /** This is the time of the latest request, by `performance.now()`. */
  lastRequestAt: number = 0;

  constructor(
    private readonly db: Connection,
    private readonly inTransaction: <T>(work: () => T) => T,
  ) {}

  /**
   * Starts a scrub, and resolves once everything erased before this call is out of the file. Calls close together share
   * one scrub.
   */
  request(): Promise<void> {
    const start = async (): Promise<void> => {
      this.requests++;
      await this.running?.catch(() => {});
      await this.rest();
      [this.running, this.queued] = [this.queued, undefined];
      await this.scrub().finally(() => this.requests--);
    };
    this.queued ??= start();
    return this.queued;
  }

  /** Resolves once every scrub requested so far has finished. */
  async done(): Promise<void> {
    await (this.queued ?? this.running);
  }

  /**
   * Finishes any interrupted erasure in one go, for use when nobody is playing. If that fails, `catchUp` tries again
   * later.
   */
  settle(): void {
    if (!this.finds('SELECT 1 FROM erasures')) return;
    try {
      this.inTransaction(() => [...erasureSteps(this.db, this.onNamesErased)]);
      this.rewrite();
      this.emptyLog();
    } catch (error) {
      if (!isUnavailable(error)) throw error;
      this.lastRequestAt = performance.now();
    }
  }

  /**
   * Does the erasing that no request asked for: it deletes uploads over a day old, and rewrites a large file during a
   * pause in play.
   */
  async catchUp(): Promise<void> {
    if (this.requests > 0) return;
    const expired = `SELECT 1 FROM uploads WHERE at BETWEEN 1 AND ${Date.now() - UPLOADS_KEPT_MS - 1}`;
    if (this.finds(expired) || this.finds('SELECT 1 FROM erasures WHERE NOT swept')) await this.request();
    else if (performance.now() - this.lastRequestAt > (QUIET_MS * this.bytes()) / QUICK_BYTES) this.settle();
  }

  private async sweepInSlices(): Promise<void> {
    let steps: Generator<void> | undefined;
    const sweepAWhile = (): boolean => {
      const until = performance.now() + SLICE_MS;
      steps ??= erasureSteps(this.db, this.onNamesErased);
      while (performance.now() < until) if (steps.next().done) return true;
      return false;
    };
    // If a transaction is rolled back, the steps start again from the beginning.
    await this.until(
      () => this.inTransaction(sweepAWhile),
      () => {
        steps = undefined;
      },
    );
  }

  private async scrub(): Promise<void> {
    await this.sweepInSlices();
    const rewritesNow = this.db.open && (!this.isShared || this.bytes() <= QUICK_BYTES);
    for (const step of [() => rewritesNow && this.rewrite(), () => this.emptyLog()]) {
      await this.until(() => {
        step();
        return true;
      });
    }
  }

  private finds(sql: string): boolean {
    return this.db.prepare(sql).get() !== undefined;
  }

  private bytes(): number {
    return Number(
      this.db.prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size').pluck().get(),
    );
  }

  /**
   * Rewrites the whole database. `secure_delete` misses the copies that SQLite leaves when it moves rows between pages,
   * and a rewrite removes them.
   */
  private rewrite(): void {
    // The rewrite builds a whole copy of the file, which for a large one must not be in memory.
    if (this.bytes() > QUICK_BYTES) this.db.pragma('temp_store = FILE');
    try {
      this.db.exec('VACUUM; DELETE FROM erasures WHERE swept');
    } finally {
      this.db.pragma('temp_store = MEMORY');
    }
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

  /** Repeats `step`, resting in between, until it returns true. */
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
