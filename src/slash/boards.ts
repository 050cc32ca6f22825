// Keeps each table's board and cards true, well behind the replies.

import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Game } from '../game/game.js';
import type { BoardEdit, Kept, Posted } from '../game/kept/types.js';
import { Unavailable } from '../game/transactions.js';
import { cardReply } from '../replies/calls/card.js';
import { statusReply } from '../replies/characters/status.js';
import { inPlainText } from '../replies/kit/plain.js';
import type { Message } from '../replies/kit/reply.js';
import { undoneReply } from '../replies/play/result.js';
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

/** Casts' messages are noted together, since a commit for each would slow every cast. */
const POSTED_NOTED_MS = 500;
/** A last edit is not worth an hour of tries. */
const MOST_FAILURES_OF_A_LAST_EDIT = 2;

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

/** `isLast` when it will never change again. */
function drawn(shows: NonNullable<Kept['shows']>): { message: Message; isLast: boolean } {
  if ('call' in shows) return { message: cardReply(shows.call), isLast: shows.call.isClosed };
  return 'status' in shows
    ? { message: statusReply(shows.status), isLast: false }
    : { message: undoneReply(shows.undone, shows.opened), isLast: true };
}

export class Boards {
  private readonly keeping: Map<number, Keeping> = new Map();
  private readonly idleTurn: () => Promise<void> = turnsEvery(BETWEEN_IDLE_BOARDS_MS);
  private readonly retryTurn: () => Promise<void> = turnsEvery(BETWEEN_RETRIES_MS);
  private readonly posted: Posted[] = [];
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
    this.notePosted();
  }

  /** Takes note of a message that has been sent, if it may need editing. `findId` asks Discord for its id. */
  async sent({ seat, rights }: Request, content: Message, findId: () => Promise<string | undefined>): Promise<void> {
    const { board, card, posts, replaces } = content;
    const { mayView = true, mayEmbed = true } = rights ?? {};
    if (card && replaces) return this.touch(await retryWhileBusy(() => this.game.doubtCard(seat, card)));
    const message = (board || ((card ?? posts) && !replaces && mayView)) && (await findId());
    if (!message) return;
    if (posts) {
      if (this.posted.push({ ...posts, channel: seat.channel, message }) === 1)
        setTimeout(() => this.notePosted(), POSTED_NOTED_MS).unref();
      return;
    }
    const shown = digestOf(content);
    const table = await retryWhileBusy(() =>
      card
        ? this.game.keepCard(seat, card, message, shown, mayEmbed)
        : this.game.keepBoard(seat, message, shown, mayEmbed),
    );
    // A move may have come between its drawing and now. A page that was turned to stays until the next.
    if (table !== undefined && !replaces) this.touch(table);
  }

  private notePosted(): void {
    try {
      if (this.posted.length > 0) this.game.notePosted(this.posted.splice(0));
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
      const isTrue = await this.editAll(table, failures).catch((error: unknown) => this.logFault(error));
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
  private async editAll(table: number, failures: number): Promise<boolean> {
    let isTrue = true;
    for (const kept of this.game.keptAt(table)) isTrue = (await this.editOne(table, kept, failures)) && isTrue;
    return isTrue;
  }

  private async editOne(table: number, kept: Kept, failures: number): Promise<boolean> {
    const { channel, shows, isPlain } = kept;
    const note = (edit: BoardEdit): void => this.game.noteEdit(table, kept.message, edit);
    const { message, isLast } = shows ? drawn(shows) : {};
    if (!message || (isLast && kept.hasFailed && failures > MOST_FAILURES_OF_A_LAST_EDIT)) {
      note({ kind: 'gone' });
      return true;
    }
    const content = isPlain ? inPlainText(message) : message;
    const shown = digestOf(content);
    // Even an edit that changed nothing would tell the table that something was done in secret.
    if (shown === kept.shown && !isLast) return true;

    if (!kept.hasFailed) note({ kind: 'begun' });
    const { kind, cause } = await this.edit(channel, kept.message, content);
    note(kind !== 'done' ? { kind } : isLast ? { kind: 'gone' } : { kind, shown });
    if (kind === 'failed') {
      if (failures === 0)
        this.log.warn(
          { channel, cause },
          'A board could not be edited. That takes View Channel there, and an open thread',
        );
      return false;
    }
    if (kind === 'gone') this.log.info({ channel, cause }, 'A board was deleted');
    return kind !== 'lostEmbed' || this.editOne(table, { ...kept, isPlain: true }, failures);
  }

  private logFault(error: unknown): void {
    if (!(error instanceof Unavailable) && !this.isStopped) this.log.error({ err: error }, 'A board could not be kept');
  }
}
