// This file hides, from the posts that a seat sees, the buttons that could only refuse that seat.

import type { Seat } from '../game/tables/types.js';
import type { Dispatcher } from '../slash/dispatch/dispatch.js';
import type { Post } from './chat.js';

export class UsableButtons {
  /** Asking about every button after every move would be slow, so each post's answer is kept while the seat is. */
  private known: WeakMap<Post, Post> = new WeakMap();
  private seatKey: string = '';

  constructor(private readonly dispatcher: Dispatcher) {}

  on(posts: readonly Post[], seat: Seat, isGm: boolean): Post[] {
    const seatKey = `${seat.user} ${seat.channel} ${isGm}`;
    if (seatKey !== this.seatKey) [this.seatKey, this.known] = [seatKey, new WeakMap()];
    return posts.map((post) => {
      const shown = this.known.get(post) ?? this.withUsableButtons(post, seat);
      // Who can answer a call changes as the game goes on, and the card does not always show it.
      if (post.message.live?.kind !== 'call') this.known.set(post, shown);
      return shown;
    });
  }

  private withUsableButtons(post: Post, seat: Seat): Post {
    const { buttons = [] } = post.message;
    const usable = buttons.filter(({ id }) => this.dispatcher.isUsable(seat, id));
    return usable.length === buttons.length ? post : { ...post, message: { ...post.message, buttons: usable } };
  }
}
