// Keeps each table's board true, well behind the replies.

import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Board, BoardEdit } from '../game/characters/types.js';
import type { Game } from '../game/game.js';
import { Unavailable } from '../game/transactions.js';
import { statusReply } from '../replies/characters/status.js';
import { inPlainText } from '../replies/kit/plain.js';
import type { Message } from '../replies/kit/reply.js';
import type { Request } from './request.js';
import { retryWhileBusy, turnsEvery } from './waiting.js';

/** A board is `gone` once its message or channel is deleted. One that `failed` may be edited later. */
export type Editor = (
  channel: string,
  message: string,
  content: Message,
) => Promise<{ readonly kind: 'done' | 'gone' | 'lostEmbed' | 'failed'; readonly cause?: string }>;

const BETWEEN_EDITS_MS = 2000;
/** Long enough for the move's own reply to go first. */
const HEAD_START_MS = 100;
/** With waits that double, these take about an hour. After them it is left until the table's next move. */
const MOST_FAILURES = 10;
/** Half of the 50 requests a second that Discord allows, which leaves the rest for tables in play. */
const BETWEEN_IDLE_BOARDS_MS = 40;
/** Discord bans an address that is refused 10,000 times in ten minutes. */
const BETWEEN_RETRIES_MS = 100;

/** A table whose boards are being brought up to date. */
interface Keeping {
  /** A move has come since they were last drawn. */
  isStale: boolean;
  /** Cuts short the wait after a failure. */
  wake?: () => void;
}

function digestOf({ embed, text }: Message): string {
  return createHash('sha256')
    .update(JSON.stringify(embed ?? text))
    .digest('base64url')
    .slice(0, 16);
}

function pause(ms: number): Promise<void> {
  return sleep(ms, undefined, { ref: false });
}

export class Boards {
  private readonly keeping: Map<number, Keeping> = new Map();
  private readonly idleTurn: () => Promise<void> = turnsEvery(BETWEEN_IDLE_BOARDS_MS);
  private readonly retryTurn: () => Promise<void> = turnsEvery(BETWEEN_RETRIES_MS);
  private isStopped: boolean = false;

  constructor(
    private readonly game: Game,
    private readonly edit: Editor,
    private readonly log: Logger,
  ) {
    game.afterCommit((event) => event.kind === 'boardStale' && this.touch(event.table, event.canWait));
    for (const table of game.staleBoards()) this.touch(table, true);
  }

  /** What is still stale is noted in the database, for the next start. */
  stop(): void {
    this.isStopped = true;
  }

  /** Notes that a message now shows a public /status: a new board, or an old one that was turned or refreshed. */
  async shown({ seat, rights }: Request, id: string, content: Message): Promise<void> {
    const table = await retryWhileBusy(() =>
      this.game.keepBoard(seat, id, digestOf(content), rights?.mayEmbed ?? true),
    );
    // A move may have come between its drawing and now. A page that was turned to stays until the next.
    if (table !== undefined && !content.replaces) this.touch(table);
  }

  private touch(table: number, canWait: boolean = false): void {
    const keeping = this.keeping.get(table);
    if (canWait) {
      void this.idleTurn().then(() => this.touch(table));
    } else if (keeping) {
      keeping.isStale = true;
      keeping.wake?.();
    } else {
      this.keep(table).catch((error: unknown) => this.logFault(error));
    }
  }

  private async keep(table: number): Promise<void> {
    const keeping: Keeping = { isStale: true };
    this.keeping.set(table, keeping);
    await pause(HEAD_START_MS);
    for (let failures = 0; keeping.isStale && !this.isStopped; ) {
      keeping.isStale = false;
      const isTrue = await this.editAll(table, failures === 0).catch((error: unknown) => this.logFault(error));
      failures = isTrue ? 0 : failures + 1;
      await pause(BETWEEN_EDITS_MS);
      if (failures > 0) await this.untilRetry(keeping, failures);
    }
    this.keeping.delete(table);
    if (!this.isStopped) this.game.clearStale(table);
  }

  /** A move may have reopened the thread, or followed a grant, so it ends the wait. */
  private async untilRetry(keeping: Keeping, failures: number): Promise<void> {
    if (!keeping.isStale) {
      if (failures > MOST_FAILURES) return;
      await new Promise<void>((resolve) => {
        keeping.wake = resolve;
        setTimeout(resolve, BETWEEN_EDITS_MS * 2 ** (failures - 1)).unref();
      });
    }
    keeping.isStale = true;
    await this.retryTurn();
  }

  /** Says whether every board of the table is as true as it was when this began. */
  private async editAll(table: number, isFirstTry: boolean): Promise<boolean> {
    let isTrue = true;
    for (const board of this.game.boardsOf(table)) isTrue = (await this.editOne(table, board, isFirstTry)) && isTrue;
    return isTrue;
  }

  private async editOne(table: number, board: Board, isFirstTry: boolean): Promise<boolean> {
    const { channel, message, status, isPlain } = board;
    const note = (edit: BoardEdit): void => this.game.noteEdit(table, message, edit);
    if (!status) {
      note({ kind: 'gone' });
      return true;
    }
    const content = isPlain ? inPlainText(statusReply(status)) : statusReply(status);
    const shown = digestOf(content);
    // Even an edit that changed nothing would tell the table that something was done in secret.
    if (shown === board.shown) return true;
    if (!board.hasFailed) note({ kind: 'begun' });
    const { kind, cause } = await this.edit(channel, message, content);
    note(kind === 'done' ? { kind, shown } : { kind });
    if (kind === 'failed') {
      if (isFirstTry)
        this.log.warn(
          { channel, cause },
          'A board could not be edited. That takes View Channel there, and an open thread',
        );
      return false;
    }
    if (kind === 'gone') this.log.info({ channel, cause }, 'A board was deleted');
    return kind !== 'lostEmbed' || this.editOne(table, { ...board, isPlain: true }, isFirstTry);
  }

  private logFault(error: unknown): void {
    if (!(error instanceof Unavailable) && !this.isStopped) this.log.error({ err: error }, 'A board could not be kept');
  }
}
