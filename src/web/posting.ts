// Puts replies where Discord would, in the chat or in the dock, and keeps those that are live up to date.

import type { Game } from '../game/game.js';
import { nameOf } from '../local/seats.js';
import { type RequestAndReply, seatAt } from '../local/session.js';
import { type Message, withFollowUps } from '../replies/kit/reply.js';
import type { Dispatcher } from '../slash/dispatch/dispatch.js';
import { messageFingerprint } from '../slash/live-messages/drawing.js';
import { sentAt } from '../slash/live-messages/live-messages.js';
import type { EditOutcome } from '../slash/live-messages/open-views.js';
import { type Chat, contentOf, nextId, type Post, withoutPosts, withPost, withPostEdited } from './chat.js';
import { DOCK_COMMANDS, dockedPosts, dockKindOf, UNASKED, viewShownBy } from './dock.js';
import { LivePosts } from './live-posts.js';

/** The command or post that a reply answers. */
export type Origin = Pick<Post, 'command' | 'refusedLine'> & { readonly post?: number };

export class Poster {
  private readonly live: LivePosts;

  constructor(
    private readonly game: Game,
    private readonly dispatcher: Dispatcher,
    public chat: Chat,
  ) {
    this.live = new LivePosts(game, (id, content) => this.edit(id, content));
  }

  has(post: number): boolean {
    return this.chat.posts.some(({ id }) => id === post);
  }

  /** Posts a reply with its follow-ups, and whatever its request posted in other channels. */
  async postReply({ request, elsewhere }: RequestAndReply, reply: Message, origin: Origin): Promise<void> {
    const turn = nextId(this.chat);
    for (const { place, message } of elsewhere) {
      for (const part of withFollowUps(message))
        await this.live.track(sentAt(place, request), part, this.post(part, {}, turn, nameOf(place.channel)));
    }
    for (const [index, message] of withFollowUps(reply).entries())
      await this.live.track(request, message, this.post(message, index === 0 ? origin : {}, turn));
  }

  /** Adds a message to the chat or the dock, or replaces the post that it came from. Returns the post's id. */
  post(
    message: Message,
    origin: Origin = {},
    turn: number = nextId(this.chat),
    channel: string = this.chat.sitting.channel,
  ): number {
    const docked = dockKindOf(message);
    const replaced = this.chat.posts.find(({ id }) => message.replaces && id === origin.post);
    if (replaced && (!docked || docked === replaced.docked)) {
      this.chat = withPostEdited(this.chat, replaced.id, message, turn);
      return replaced.id;
    }
    const id = nextId(this.chat);
    const earlier = dockedPosts(this.chat).filter((post) => post.docked === docked);
    this.chat = withPost(
      withoutPosts(this.chat, (post) => earlier.includes(post) || (post === replaced && post.message.private === true)),
      {
        id,
        turn,
        channel,
        docked,
        asker: this.chat.sitting.player,
        isScreened: this.game.inPrivateArea(seatAt({ ...this.chat.sitting, channel })),
        command: origin.command,
        refusedLine: message.refused ? origin.refusedLine : undefined,
        ...contentOf({ ...message, private: message.private || docked !== undefined }),
      },
    );
    return id;
  }

  editStale(): Promise<void> {
    return this.live.editStale();
  }

  /** Brings the seat's dock up to date. An empty dock gets the panel for a GM, and the sheet for anyone else. */
  async refreshDock(): Promise<void> {
    const seat = seatAt(this.chat.sitting);
    const [shown] = dockedPosts(this.chat);
    const view = shown && viewShownBy(shown.message);
    // One of the panel's other pages is left as it is until the GM goes back.
    if (shown && !view && !shown.message.standsInFor && (shown.docked === 'sheet' || this.game.isGm(seat))) return;
    const kind = shown?.docked ?? (this.game.isGm(seat) ? 'panel' : 'sheet');
    const fresh = view
      ? this.live.redrawView(seat, view)
      : await this.dispatcher.answer({ kind: 'command', seat, name: DOCK_COMMANDS[kind], values: {} });
    if (fresh.kind !== 'message') return;
    if (!shown) {
      if (!fresh.refused) this.post(fresh, {}, UNASKED);
    } else if (fresh.refused) {
      // The seat can no longer have this view, as when its character was given away, so it gets its usual one.
      this.chat = withoutPosts(this.chat, (post) => post === shown);
      await this.refreshDock();
    } else if (messageFingerprint(fresh) !== messageFingerprint(shown.message)) {
      this.chat = withPostEdited(this.chat, shown.id, fresh);
    }
  }

  private async edit(id: number, content: Message): Promise<EditOutcome> {
    if (!this.has(id)) return { kind: 'gone' };
    this.chat = withPostEdited(this.chat, id, content);
    return { kind: 'done' };
  }
}
