import type { SheetState, SpellSearchResult } from '../../game/casting/types.js';
import type { Form, MenuOption } from './forms.js';
import { withoutTypedAdvice } from './marks.js';

/** The answer to a request. Discord, the terminal and the page each display it in their own way. */
export type Reply = Message | Form | Choices;

export interface Field {
  readonly name: string;
  readonly value: string;
  /** This text replaces `value` in a plain reply, for fields whose meaning depends on symbols. */
  readonly words?: string;
  readonly inline?: boolean;
}

/**
 * In an embed, `author` and `footer` are plain text and the rest is Markdown. Users' words are marked in all of them:
 * see marks.ts.
 */
export interface Embed {
  readonly author?: string;
  readonly title?: string;
  readonly description?: string;
  readonly color?: number;
  readonly fields?: readonly Field[];
  readonly footer?: string;
  /**
   * This is true if the embed mentions checking the dice. It then gets a link to the web page, if the host has
   * published one.
   */
  readonly aboutChecking?: boolean;
}

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly style: 'primary' | 'plain' | 'danger';
  /** This is true if the button is only a convenience, such as Again, and not the answer to a question. */
  readonly shortcut?: boolean;
  /** This is true if the button is meant to be pressed several times running, as `−1 die` and `Next` are. */
  readonly repeats?: boolean;
  /** A disabled button does nothing just now. It is shown so that its opposite does not move into its place. */
  readonly disabled?: boolean;
  /** The buttons that turn a page have a row to themselves, so that each stays in its place on every page. */
  readonly turnsPage?: boolean;
  /** This is true if the button comes and goes or changes its length. The page puts it where it moves no other. */
  readonly varies?: boolean;
}

/** A message has five rows, so one with three menus has room for this many buttons. */
export const BUTTONS_BESIDE_THREE_MENUS = 10;

export interface Menu {
  readonly id: string;
  readonly placeholder: string;
  readonly options: readonly MenuOption[];
  /** This is true if the menu goes below the message's buttons. */
  readonly isBelow?: boolean;
}

export interface Attachment {
  readonly name: string;
  readonly data: Uint8Array;
}

/** A chart. It has a `png` only where an image can be shown, and `lines` gives the same chart as text. */
export interface Picture {
  readonly name: string;
  readonly alt: string;
  readonly png?: Uint8Array;
  lines(): string[];
}

/** The wording for telling the asker whether a message was posted where the table plays. */
export interface ForTable {
  /** This starts the sentence to the asker, as in "The call is made". */
  readonly done: string;
  /** This is the advice to give if the message could not be posted, as in "tell them yourself". */
  readonly instead: string;
  /** If this is true, the message is posted only where the table plays, and is left out of the reply. */
  readonly isOnlyThere?: boolean;
}

export const TABLE_NEWS: ForTable = { done: 'That is done', instead: 'tell them yourself' };

/** The position of the first option shown in each of a sheet's menus, for menus that have more than one page. */
export type MenuOffsets = Partial<Record<'spells' | 'levels' | 'party', number>>;

/** The state needed to redraw a user's sheet or panel as they left it. */
export type LiveView =
  | { readonly kind: 'panel'; readonly character?: number; readonly offset: number }
  | {
      readonly kind: 'sheet';
      readonly state: SheetState;
      readonly page: 'casts' | 'tests';
      readonly turned?: MenuOffsets;
      readonly found?: SpellSearchResult;
    };

export type LiveContent =
  | { readonly kind: 'board' }
  | { readonly kind: 'call'; readonly call: number }
  | { readonly kind: 'entry'; readonly entry: number; readonly hasCheckCode: boolean }
  | LiveView;

export interface Message {
  readonly kind: 'message';
  readonly text?: string;
  readonly embed?: Embed;
  readonly buttons?: readonly Button[];
  readonly menus?: readonly Menu[];
  readonly files?: readonly Attachment[];
  readonly picture?: Picture;
  readonly private?: boolean;
  /** If this is true, the message replaces the one whose button was pressed. */
  readonly replaces?: boolean;
  /**
   * This is true if the message reports a change to the game. It is then posted even if it is too late to send as a
   * reply.
   */
  readonly news?: boolean;
  /** This is true if the message answers a second delivery of a request that had already acted. */
  readonly repeat?: boolean;
  readonly refused?: boolean;
  /** This is set if other values might be accepted. It names the options or fields that are known to be wrong. */
  readonly wrongFields?: readonly string[];
  /** This is true if the command's options hold a secret that this public message leaves out. */
  readonly hidesOptions?: boolean;
  /** This is true if the message's text mentions checking the dice, so that a link to the web page is added. */
  readonly aboutChecking?: boolean;
  /** This is set if the message is what a seat gets in place of a sheet or a panel that it does not have yet. */
  readonly standsInFor?: LiveView['kind'];
  /** This says what the message shows, if the bot should keep editing it as the game changes. */
  readonly live?: LiveContent;
  /**
   * This is set if the whole table needs the message. When it is sent in a private area, it is also posted where the
   * table plays.
   */
  readonly forTable?: ForTable;
  /** These users are pinged when the message is first posted. Only a call pings anyone. */
  readonly pings?: readonly string[];
  /**
   * These are the ids of the entries that the message reports. If it is not delivered, the asker is told of them later.
   */
  readonly tells?: readonly number[];
  readonly followUp?: Message;
}

export interface Choice {
  readonly name: string;
  readonly value: string | number;
}

export interface Choices {
  readonly kind: 'choices';
  readonly choices: readonly Choice[];
}

export type MessageBody = Omit<Message, 'kind'>;

export function message(body: MessageBody): Message {
  return { kind: 'message', ...body };
}

export function privately(body: MessageBody): Message {
  return message({ ...body, private: true });
}

export function announcement(body: MessageBody): Message {
  return message({ ...body, news: true });
}

export function replacingMessage(body: MessageBody): Message {
  return message({ ...body, replaces: true });
}

/** Puts `last` at the end of a message's follow-ups. */
export function followedBy(first: Message, last: Message | undefined): Message {
  return last ? { ...first, followUp: first.followUp ? followedBy(first.followUp, last) : last } : first;
}

/** Returns a message and all of its follow-ups as a flat list. */
export function withFollowUps(first: Message): Message[] {
  return [first, ...(first.followUp ? withFollowUps(first.followUp) : [])];
}

export function textFile(name: string, text: string): Attachment {
  return { name, data: new TextEncoder().encode(text) };
}

/**
 * Says whether a message is a board or a call's card. The bot edits these often, so each must fit one message and suit
 * the bot's own permissions.
 */
export function isBoardOrCallCard({ live }: MessageBody): boolean {
  return live?.kind === 'board' || live?.kind === 'call';
}

/** Links a list of messages into one message with follow-ups. This reverses `withFollowUps`. */
export function chainFollowUps([first, ...rest]: readonly Message[]): Message | undefined {
  return first && { ...first, followUp: chainFollowUps(rest) };
}

/** Removes, from a message and its follow-ups, the advice that is marked as being for someone who typed. */
export function messageWithoutTypedAdvice(first: Message): Message {
  const { text, embed, followUp } = first;
  return {
    ...first,
    text: text && withoutTypedAdvice(text),
    embed: embed && { ...embed, description: embed.description && withoutTypedAdvice(embed.description) },
    followUp: followUp && messageWithoutTypedAdvice(followUp),
  };
}
