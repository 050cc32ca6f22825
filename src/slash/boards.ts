// Keeps each table's board true, well behind the replies.

import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import type { Game } from '../game/game.js';
import type { Seat } from '../game/table/types.js';
import { Unavailable } from '../game/transactions.js';
import { statusReply } from '../replies/characters/status.js';
import { inPlainText } from '../replies/kit/plain.js';
import type { Message } from '../replies/kit/reply.js';
import { retryWhileBusy } from './waiting.js';

/** `gone` when it never will be edited again, and `later` when it may be. */
export type Editor = (channel: string, message: string, content: Message) => Promise<'done' | 'gone' | 'later'>;

const BETWEEN_EDITS_MS = 2000;
/** Long enough for the move's own reply to go first. */
const HEAD_START_MS = 100;
const LONGEST_WAIT_MS = 10 * 60_000;

function digestOf({ embed, text }: Message): string {
  return createHash('sha256')
    .update(JSON.stringify(embed ?? text))
    .digest('base64url')
    .slice(0, 16);
}

export class Boards {
  /** The tables with an edit on its way, and whether a move has come since it was drawn. */
  private readonly due: Map<number, { again: boolean }> = new Map();
  private isStopped: boolean = false;

  constructor(
    private readonly game: Game,
    private readonly edit: Editor,
    private readonly log: Logger,
  ) {
    game.afterCommit((event) => event.kind === 'boardStale' && this.touch(event.table, HEAD_START_MS));
    for (const table of game.staleBoards()) this.touch(table, BETWEEN_EDITS_MS);
  }

  /** What is still stale is noted in the database, for the next start. */
  stop(): void {
    this.isStopped = true;
  }

  /** Notes that a message now shows a public /status: a new board, or an old one that was turned or refreshed. */
  shown(seat: Seat, id: string, content: Message): Promise<void> {
    return retryWhileBusy(() => this.game[content.replaces ? 'turnBoard' : 'postBoard'](seat, id, digestOf(content)));
  }

  private touch(table: number, waitMs: number): void {
    const due = this.due.get(table);
    if (due) due.again = true;
    else this.schedule(table, { again: true }, waitMs);
  }

  private schedule(table: number, due: { again: boolean }, waitMs: number): void {
    this.due.set(table, due);
    setTimeout(async () => {
      if (this.isStopped) return;
      const isTrue = await this.step(table, due).catch((error: unknown) => {
        if (!(error instanceof Unavailable) && !this.isStopped)
          this.log.error({ err: error }, 'A board could not be kept');
        return false;
      });
      if (!this.due.has(table)) return;
      due.again ||= !isTrue;
      this.schedule(
        table,
        due,
        isTrue ? BETWEEN_EDITS_MS : Math.min(LONGEST_WAIT_MS, Math.max(waitMs, BETWEEN_EDITS_MS) * 2),
      );
    }, waitMs).unref();
  }

  /** Says whether every board of the table is as true as it was when this began. */
  private async step(table: number, due: { again: boolean }): Promise<boolean> {
    if (!due.again) {
      this.game.markBoardsTrue(table);
      this.due.delete(table);
      return true;
    }
    due.again = false;
    let isTrue = true;
    for (const { channel, message, shown, isPlain, status } of this.game.boardsOf(table)) {
      const content = status && (isPlain ? inPlainText(statusReply(status, 0)) : statusReply(status, 0));
      // Even an edit that changed nothing would tell the table that something was done in secret.
      if (content && digestOf(content) === shown) continue;
      const outcome = content ? await this.edit(channel, message, content) : 'gone';
      if (outcome === 'later') isTrue = false;
      else this.game.settleBoard(table, message, content && outcome === 'done' ? digestOf(content) : undefined);
    }
    return isTrue;
  }
}
