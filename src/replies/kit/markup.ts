// Writes Discord's Markdown, with users' text escaped so that it stays text.

import type { Person } from '../../game/tables/types.js';
import { asTyped, joined } from '../../text/words.js';
import { markUserText, RIGHT_TO_LEFT } from './marks.js';

const DISCORD_TAG = /(<(?:@[!&]?|#|a?:\w{2,32}:)\d{1,20}>)/;

/**
 * Escapes all Markdown. discord.js's escapeMarkdown is not enough: it misses quotes, small print, mentions and lone
 * marks that would pair up with ours.
 */
function inert(text: string): string {
  return text
    .replace(/[\\*_~`|[\]<]|:(?=\/\/)|@(?=everyone|here)|&(?=#?\w+;)|^[#>+-]/gm, '\\$&')
    .replace(/^(\d+)([.)] )/gm, '$1\\$2');
}

/** Escapes a user's text, so that it shows as typed wherever Markdown is rendered. */
export function escaped(text: string): string {
  return markUserText(inert(text));
}

/**
 * Escapes a user's text, but lets Discord display its mentions, channel links and custom emoji. The mentions never
 * ping.
 */
export function escapedWithMentions(text: string): string {
  return markUserText(
    text
      .split(DISCORD_TAG)
      .map((part, index) => (index % 2 ? part : inert(part)))
      .join(''),
  );
}

/** This pattern finds users' words in one of our sentences: anything in quotation marks, and any right-to-left text. */
const USERS_WORDS = new RegExp(`(?<=“)[^”]+|${RIGHT_TO_LEFT.source}+( ${RIGHT_TO_LEFT.source}+)*`, 'gu');

/** Escapes one of the bot's own sentences, which may quote a user. */
export function escapedSentence(text: string): string {
  return inert(text).replace(USERS_WORDS, markUserText);
}

type Typed = string | number | boolean | Person | null | undefined;

/** Writes a command with its options as the user would type it, ready to copy and paste. */
export function pasteableCommand(command: string, options: Readonly<Record<string, Typed>> = {}): string {
  const texts = Object.values(options).filter((value) => typeof value === 'string');
  // A line that contains a backtick cannot be shown as code, because the backtick would end the code span.
  const asCode = !texts.some((text) => text.includes('`'));
  const written = Object.entries(options).map(([name, value]): [string, Exclude<Typed, Person>] => {
    if (typeof value === 'string') return [name, (asCode ? markUserText : escaped)(value.replace(/\n+/g, ' '))];
    return [name, value && typeof value === 'object' ? mention(value) : value];
  });
  const line = joined(' ', `/${command}`, asTyped(Object.fromEntries(written)));
  return asCode ? `\`${line}\`` : line;
}

export function bold(text: string): string {
  return `**${escaped(text)}**`;
}

export function blockquote(text: string): string {
  return escapedWithMentions(text).replace(/^/gm, '> ');
}

export function mention({ kind, id }: Person): string {
  return kind === 'role' ? `<@&${id}>` : `<@${id}>`;
}

export function channelLink(channel: string): string {
  return `<#${channel}>`;
}
