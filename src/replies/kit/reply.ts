import type { SheetState, SpellSearchResult } from '../../game/casting/types.js';

/** What a request is answered with. Discord and the terminal each show it their own way. */
export type Reply = Message | Form | Choices;

export interface Field {
  readonly name: string;
  readonly value: string;
  /** The value for a plain reply, where symbols carry its meaning. */
  readonly words?: string;
  readonly inline?: boolean;
}

/** `author` and `footer` are plain text; the rest is Markdown. Users' words in any of it are marked: see marks.ts. */
export interface Embed {
  readonly author?: string;
  readonly title?: string;
  readonly description?: string;
  readonly color?: number;
  readonly fields?: readonly Field[];
  readonly footer?: string;
  /** It speaks of checking the dice, so it links to the page where a host has published one. */
  readonly aboutChecking?: boolean;
}

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly style: 'primary' | 'plain' | 'danger';
  /** It is a quicker way to something, and nothing waits on it. */
  readonly shortcut?: boolean;
  /** The button is meant to be pressed several times running, as `−1 die` and `Next` are. */
  readonly repeats?: boolean;
}

export interface MenuOption {
  readonly label: string;
  readonly value: string;
  readonly description?: string;
}

export interface Menu {
  readonly id: string;
  readonly placeholder: string;
  readonly options: readonly MenuOption[];
  /** It goes under the buttons. */
  readonly isBelow?: boolean;
}

export interface Attachment {
  readonly name: string;
  readonly data: Uint8Array;
}

/** Drawn only for whoever can show it. */
export interface Picture {
  readonly name: string;
  readonly alt: string;
  readonly png?: Uint8Array;
  lines(): string[];
}

/** How to tell the asker whether a message reached the table. */
export interface ForTable {
  /** The start of a sentence, such as "The call is made". */
  readonly done: string;
  /** What to do if it could not be posted, such as "tell them yourself". */
  readonly instead: string;
  /** The message is left out of the reply, since it is of use only where the table plays. */
  readonly isOnlyThere?: boolean;
}

export const TABLE_NEWS: ForTable = { done: 'That is done', instead: 'tell them yourself' };

/** Where each of a sheet's menus has been turned to, if it does not all fit. */
export type MenuOffsets = Partial<Record<'spells' | 'levels' | 'party', number>>;

/** All that it takes to draw a user's sheet or panel again as they left it. */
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
  /** It takes the place of the message whose button was pressed. */
  readonly replaces?: boolean;
  /** It tells the table of a change to the game, so it is posted even when it is too late to be a reply. */
  readonly news?: boolean;
  /** It answers a second delivery of an interaction that had already acted. */
  readonly repeat?: boolean;
  readonly refused?: boolean;
  /** The command's options hold something that this public message leaves out. */
  readonly hidesOptions?: boolean;
  /** As an embed's, of its text. */
  readonly aboutChecking?: boolean;
  /** What the message shows, if it is to be edited as the game moves on. */
  readonly live?: LiveContent;
  /** The whole table plays by this message, so if it is sent in a screen or a private thread it is posted outside too. */
  readonly forTable?: ForTable;
  /** The users whom it pings, when it is first posted. Only a call has any. */
  readonly pings?: readonly string[];
  /** The ids of journal entries that the asker learns of by it, and must be told of later if it is lost. */
  readonly tells?: readonly number[];
  readonly followUp?: Message;
}

export interface FormField {
  readonly name: string;
  readonly label: string;
  /** A line under the label. */
  readonly hint?: string;
  readonly placeholder?: string;
  readonly value?: string;
  readonly required: boolean;
  readonly maxLength: number;
  readonly paragraph?: boolean;
}

export interface Form {
  readonly kind: 'form';
  readonly id: string;
  readonly title: string;
  readonly fields: readonly FormField[];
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

/** A message and then its follow-ups. */
export function withFollowUps(first: Message): Message[] {
  return [first, ...(first.followUp ? withFollowUps(first.followUp) : [])];
}

export function textFile(name: string, text: string): Attachment {
  return { name, data: new TextEncoder().encode(text) };
}

/** A board or a card is edited after most moves, so it has to fit one message and suit the bot's own permissions. */
export function isBoardOrCard({ live }: MessageBody): boolean {
  return live?.kind === 'board' || live?.kind === 'call';
}

/** The opposite of `withFollowUps`. */
export function chainFollowUps([first, ...rest]: readonly Message[]): Message | undefined {
  return first && { ...first, followUp: chainFollowUps(rest) };
}
