// What has been said at the page's table, and who sees it. It is saved as it is, so it only gains optional keys.

import { FIRST_CHANNEL, GM, personNamed } from '../local/seats.js';
import type { Sitting } from '../local/session.js';
import { FIRST_SITTING } from '../local/session.js';
import type { Message } from '../replies/kit/reply.js';

/** One message in a channel. */
export interface Post {
  /** When it was posted, in milliseconds. No two are the same. */
  readonly id: number;
  /** The same for all that one reply posted or redrew, and greater for a later one. */
  readonly turn: number;
  readonly channel: string;
  /** The player whom it answers. */
  readonly asker: string;
  /** It was posted at a GM's screen. */
  readonly isScreened: boolean;
  /** The command that it is the first reply to, and the line that was refused, if one was. */
  readonly command?: string;
  readonly refusedLine?: string;
  readonly message: Omit<Message, 'picture' | 'followUp'>;
  readonly chart?: { readonly png: Uint8Array; readonly alt: string };
}

export interface Chat {
  readonly posts: readonly Post[];
  readonly players: readonly string[];
  readonly channels: readonly string[];
  readonly sitting: Sitting;
}

/** The journal keeps everything. More posts than this only slow the page. */
const POSTS_KEPT = 300;

export const NEW_CHAT: Chat = {
  posts: [],
  players: [GM],
  channels: [FIRST_CHANNEL],
  sitting: FIRST_SITTING,
};

export function isSamePlayer(one: string, other: string): boolean {
  return personNamed(one).id === personNamed(other).id;
}

export function withPlayer(chat: Chat, player: string): Chat {
  return chat.players.some((each) => isSamePlayer(each, player))
    ? chat
    : { ...chat, players: [...chat.players, player] };
}

export function withChannel(chat: Chat, channel: string): Chat {
  return chat.channels.includes(channel) ? chat : { ...chat, channels: [...chat.channels, channel] };
}

export function seated(chat: Chat, sitting: Sitting): Chat {
  return { ...withChannel(withPlayer(chat, sitting.player), sitting.channel), sitting };
}

export function nextId({ posts }: Chat): number {
  return Math.max(Date.now(), ...posts.flatMap(({ id, turn }) => [id + 1, turn + 1]));
}

/** A message as it can be saved: with its chart drawn, and without its follow-ups. */
export function contentOf({ picture, followUp: _, ...message }: Message): Pick<Post, 'message' | 'chart'> {
  return { message, chart: picture?.png && { png: picture.png, alt: picture.alt } };
}

export function withPost(chat: Chat, post: Post): Chat {
  return { ...withChannel(chat, post.channel), posts: [...chat.posts, post].slice(-POSTS_KEPT) };
}

/** As in Discord, an edit never changes who sees a post. */
export function edited(chat: Chat, id: number, content: Message, turn?: number): Chat {
  const edit = (post: Post): Post => ({
    ...post,
    ...contentOf({ ...content, private: post.message.private }),
    turn: turn ?? post.turn,
  });
  return { ...chat, posts: chat.posts.map((post) => (post.id === id ? edit(post) : post)) };
}

/** Discord's permissions would keep players out of a GM's screen. Here they see only their own posts there. */
export function visiblePosts({ posts, sitting }: Chat, isGm: boolean): Post[] {
  return posts.filter(
    ({ channel, asker, isScreened, message }) =>
      channel === sitting.channel &&
      ((!message.private && (isGm || !isScreened)) || isSamePlayer(asker, sitting.player)),
  );
}

/**
 * Returns the chat once the seated player is forgotten. Any post may hold their names, so none stays. The device passes to
 * another player where there is one, since the GM's seat shows secrets.
 */
export function withoutSeatedPlayer({ players, channels, sitting }: Chat): Chat {
  const others = players.filter((player) => player === GM || !isSamePlayer(player, sitting.player));
  const player = others.find((each) => each !== GM) ?? GM;
  return { posts: [], players: others, channels, sitting: { player, channel: FIRST_CHANNEL } };
}
