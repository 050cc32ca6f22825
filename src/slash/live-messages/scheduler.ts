// This file decides when the bot edits its live messages: after the replies have gone, and within Discord's rate
// limits.

import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { Game } from '../../game/game.js';
import { DatabaseUnavailable } from '../../game/transactions.js';
import type { Message } from '../../replies/kit/reply.js';
import type { Request } from '../dispatch/request.js';
import type { MessageEditor, SentFor, SentMessageHandle } from './live-messages.js';
import { LiveMessages } from './live-messages.js';

const BETWEEN_EDITS_MS = 2000;
/** Edits wait this long after a move, so that the move's own reply is sent first. */
const HEAD_START_MS = 100;
/**
 * A failed edit is retried this many times, which takes about an hour as the waits double. It is then left until the
 * table's next move.
 */
const MOST_FAILURES = 10;
/**
 * Boards that an erasure changed, which may be many, are edited this far apart. That uses half of Discord's 50 requests
 * a second, leaving the rest for tables in play.
 */
const BETWEEN_IDLE_BOARDS_MS = 40;
/** Retries are spaced this far apart, because Discord bans an address that is refused 10,000 times in ten minutes. */
const BETWEEN_RETRIES_MS = 100;

/**
 * The ids of casts' messages are collected for this long and saved together, because a commit for each would slow every
 * cast.
 */
const SAVE_DELAY_MS = 500;

/** The state of a table whose live messages are being edited. */
interface Keeping {
  /** This is true if a move has happened since the messages were last drawn. */
  isStale: boolean;
  /** Calling this ends the wait after a failed edit early. */
  wake?: () => void;
}

function pause(ms: number): Promise<void> {
  return sleep(ms, undefined, { ref: false });
}

/** Returns a function to await before each action, which keeps the actions at least `ms` apart. */
function turnsEvery(ms: number): () => Promise<void> {
  const oneAtATime = pLimit(1);
  return () => oneAtATime(() => pause(ms));
}

export class EditScheduler {
  private readonly keeping: Map<number, Keeping> = new Map();
  private readonly idleTurn: () => Promise<void> = turnsEvery(BETWEEN_IDLE_BOARDS_MS);
  private readonly retryTurn: () => Promise<void> = turnsEvery(BETWEEN_RETRIES_MS);
  private readonly messages: LiveMessages;
  private saveTimer: NodeJS.Timeout | undefined;
  private isStopped: boolean = false;

  constructor(
    private readonly game: Game,
    edit: MessageEditor,
    private readonly log: Logger,
    pageUrl?: string,
  ) {
    this.messages = new LiveMessages(game, edit, log, pageUrl);
    game.afterCommit((event) => {
      const table = this.messages.tableToEdit(event);
      if (table !== undefined) this.touch(table, event.kind === 'messagesStale' && event.canWait);
    });
    for (const table of game.tablesWithStaleMessages()) this.touch(table, true);
  }

  /** Stops editing. The database records which boards are still out of date, so the next start finishes them. */
  stop(): void {
    this.isStopped = true;
    this.saveEntryMessages();
  }

  aboutToSend(request: Request, reply: Message): void {
    this.messages.aboutToSend(request, reply);
  }

  async sent(request: SentFor, content: Message, sent: SentMessageHandle): Promise<void> {
    const table = await this.messages.sent(request, content, sent);
    if (table !== undefined) this.touch(table);
    if (content.live?.kind === 'entry')
      this.saveTimer ??= setTimeout(() => this.saveEntryMessages(), SAVE_DELAY_MS).unref();
  }

  private saveEntryMessages(): void {
    this.saveTimer = undefined;
    try {
      this.messages.saveEntryMessages();
    } catch (error) {
      this.logFault(error);
    }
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
      const isTrue = await this.messages
        .editAll(table, failures, () => nextTurn())
        .catch((error: unknown) => this.logFault(error));
      failures = isTrue ? 0 : failures + 1;
      await pause(BETWEEN_EDITS_MS);
      if (failures > 0) await this.untilRetry(keeping, failures);
    }
    this.keeping.delete(table);
    if (!this.isStopped) this.game.clearStale(table);
  }

  /**
   * Waits before retrying a failed edit. A new move ends the wait, since it may mean that a thread was reopened or a
   * permission granted.
   */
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

  private logFault(error: unknown): void {
    if (!(error instanceof DatabaseUnavailable) && !this.isStopped)
      this.log.error({ err: error }, 'A board could not be kept');
  }
}
