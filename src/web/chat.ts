// This file holds the page's chat: its posts and who may see them. The chat is saved unchanged, so any new field must
// be optional.

import { FIRST_CHANNEL, GM, parseLocalPlayer } from '../local/seats.js';
import type { Sitting } from '../local/session.js';
import { FIRST_SITTING } from '../local/session.js';
import type { LiveView, Message } from '../replies/kit/reply.js';

/** One message in a channel. */
export interface Post {
  /** This is the time of the post in milliseconds, adjusted so that no two posts share it. */
  readonly id: number;
  /** All the posts that one reply made or redrew share this number, and a later reply has a greater one. */
  readonly turn: number;
  readonly channel: string;
  /** This is the name of the player whom the post answers. */
  readonly asker: string;
  /** This is true if the post was made in a GM's screen. */
  readonly isScreened: boolean;
  /** The first reply to a command records the command's name and, if it was refused, the typed line. */
  readonly command?: string;
  readonly refusedLine?: string;
  /** This is set on a seat's sheet and on its panel, which are shown in the dock and not in the chat. */
  readonly docked?: LiveView['kind'];
  readonly message: Omit<Message, 'picture' | 'followUp'>;
  readonly chart?: { readonly png: Uint8Array; readonly alt: string };
}

export interface Chat {
  readonly posts: readonly Post[];
  readonly players: readonly string[];
  readonly channels: readonly string[];
  /** These channels were taken off the list. They are remembered so that Start over still offers their games. */
  readonly removedChannels?: readonly string[];
  readonly sitting: Sitting;
}

/** The chat keeps only this many posts, since more would slow the page and the journal has everything. */
const POSTS_KEPT = 300;

export const NEW_CHAT: Chat = {
  posts: [],
  players: [GM],
  channels: [FIRST_CHANNEL],
  sitting: FIRST_SITTING,
};

export function isSamePlayer(one: string, other: string): boolean {
  return parseLocalPlayer(one).id === parseLocalPlayer(other).id;
}

/** Returns the first seat that is not the GM's. */
export function firstPlayer(players: readonly string[]): string | undefined {
  return players.find((player) => player !== GM);
}

export function withPlayer(chat: Chat, player: string): Chat {
  return chat.players.some((each) => isSamePlayer(each, player))
    ? chat
    : { ...chat, players: [...chat.players, player] };
}

export function withChannel(chat: Chat, channel: string): Chat {
  return chat.channels.includes(channel) ? chat : { ...chat, channels: [...chat.channels, channel] };
}

export function withSitting(chat: Chat, sitting: Sitting): Chat {
  return { ...withChannel(withPlayer(chat, sitting.player), sitting.channel), sitting };
}

export function nextId({ posts }: Chat): number {
  return Math.max(Date.now(), ...posts.flatMap(({ id, turn }) => [id + 1, turn + 1]));
}

/** Converts a message into a form that can be saved, with its chart as an image and without its follow-ups. */
export function contentOf({ picture, followUp: _, ...message }: Message): Pick<Post, 'message' | 'chart'> {
  return { message, chart: picture?.png && { png: picture.png, alt: picture.alt } };
}

export function withPost(chat: Chat, post: Post): Chat {
  const posts = [...chat.posts, post];
  const oldest = new Set(posts.filter(({ docked }) => !docked).slice(0, -POSTS_KEPT));
  return { ...withChannel(chat, post.channel), posts: posts.filter((each) => !oldest.has(each)) };
}

export function withoutPosts(chat: Chat, isRemoved: (post: Post) => boolean): Chat {
  return { ...chat, posts: chat.posts.filter((post) => !isRemoved(post)) };
}

/**
 * Takes the seated player off the list, unless that is the GM. Their characters and messages stay, so adding the name
 * again restores all. The device passes to another player where there is one, since the GM's seat shows secrets.
 */
export function withSeatRemoved(chat: Chat): Chat {
  const { player, channel } = chat.sitting;
  const players = chat.players.filter((each) => each === GM || !isSamePlayer(each, player));
  return {
    ...withoutPosts(chat, ({ docked, asker }) => docked !== undefined && isSamePlayer(asker, player)),
    players,
    sitting: { player: firstPlayer(players) ?? GM, channel },
  };
}

/** Takes the current channel off the list. Its game and its messages stay, as a seat's do. */
export function withChannelRemoved(chat: Chat): Chat {
  const { channels, removedChannels = [], sitting } = chat;
  return {
    ...chat,
    channels: channels.filter((each) => each !== sitting.channel),
    removedChannels: [...new Set([...removedChannels, sitting.channel])],
    sitting: { ...sitting, channel: FIRST_CHANNEL },
  };
}

/** Returns the chat with one post edited. As in Discord, an edit never changes who can see the post. */
export function withPostEdited(chat: Chat, id: number, content: Message, turn?: number): Chat {
  const edit = (post: Post): Post => ({
    ...post,
    ...contentOf({ ...content, private: post.message.private }),
    turn: turn ?? post.turn,
  });
  return { ...chat, posts: chat.posts.map((post) => (post.id === id ? edit(post) : post)) };
}

/**
 * Lists the posts that the seated player can see. What was said in a GM's screen stays hidden if it is opened up later.
 */
export function visiblePosts({ posts, sitting }: Chat, isGm: boolean): Post[] {
  return posts.filter(
    ({ channel, asker, isScreened, message }) =>
      channel === sitting.channel &&
      ((!message.private && (isGm || !isScreened)) || isSamePlayer(asker, sitting.player)),
  );
}

/** Returns the chat once the seated player is forgotten. Any post may hold their names, so none stays. */
export function withPlayerForgotten(chat: Chat): Chat {
  return withSeatRemoved({ ...chat, posts: [], sitting: { ...chat.sitting, channel: FIRST_CHANNEL } });
}
