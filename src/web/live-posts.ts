// This file keeps the page's boards, cards and undone entries up to date. The page has no rate limit, so it edits them
// after every move.

import type { Game } from '../game/game.js';
import type { Seat } from '../game/tables/types.js';
import type { LiveView, Message } from '../replies/kit/reply.js';
import { LiveMessages, type SentFor } from '../slash/live-messages/live-messages.js';
import type { EditOutcome } from '../slash/live-messages/open-views.js';

export class LivePosts {
  private readonly live: LiveMessages;
  private readonly staleTables: Set<number> = new Set();

  constructor(
    private readonly game: Game,
    edit: (post: number, content: Message) => Promise<EditOutcome>,
  ) {
    this.live = new LiveMessages(game, (_, id, content) => edit(Number(id), content), console, location.href);
    game.afterCommit((event) => this.markStale(this.live.tableToEdit(event)));
  }

  redrawView(seat: Seat, view: LiveView): Message {
    return this.live.redrawView(seat, view).message;
  }

  async track(origin: SentFor, message: Message, post: number): Promise<void> {
    this.markStale(await this.live.sent(origin, message, { findId: async () => String(post) }));
  }

  async editStale(): Promise<void> {
    this.live.saveEntryMessages();
    for (const table of this.staleTables) {
      await this.live.editAll(table, 0);
      this.game.clearStale(table);
    }
    this.staleTables.clear();
  }

  private markStale(table: number | undefined): void {
    if (table !== undefined) this.staleTables.add(table);
  }
}
