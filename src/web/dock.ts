// Decides which posts are in the dock, where each seat keeps its latest sheet and its latest panel in each channel.

import type { LiveView, Message } from '../replies/kit/reply.js';
import { type Chat, isSamePlayer, type Post } from './chat.js';

/** The command that opens each kind of view. */
export const DOCK_COMMANDS: Readonly<Record<LiveView['kind'], string>> = { sheet: 'cast', panel: 'gm panel' };

/** A post that the page fetched for the dock by itself has this turn, so that it counts as older than any reply. */
export const UNASKED = 0;

export function viewShownBy({ live }: Pick<Message, 'live'>): LiveView | undefined {
  return live?.kind === 'sheet' || live?.kind === 'panel' ? live : undefined;
}

export function dockKindOf(message: Message): Post['docked'] {
  return viewShownBy(message)?.kind ?? message.standsInFor;
}

/** Lists the seat's docked posts in its channel. The first is the one that is shown. */
export function dockedPosts({ posts, sitting }: Chat): Post[] {
  return posts
    .filter(
      ({ docked, asker, channel }) => docked && channel === sitting.channel && isSamePlayer(asker, sitting.player),
    )
    .sort((a, b) => b.turn - a.turn || b.id - a.id);
}
