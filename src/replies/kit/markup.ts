// Writes Discord's Markdown, with users' text escaped so that it stays text.

import type { Person } from '../../game/tables/types.js';
import { asTyped, joined } from '../../text/words.js';
import { markUserText, RIGHT_TO_LEFT } from './marks.js';

const DISCORD_TAG = /(<(?:@[!&]?|#|a?:\w{2,32}:)\d{1,20}>)/;

/** discord.js's escapeMarkdown misses quotes, small print, mentions and lone marks that pair up with our own. */
function inert(text: string): string {
  return text
    .replace(/[\\*_~`|[\]<]|:(?=\/\/)|@(?=everyone|here)|&(?=#?\w+;)|^[#>+-]/gm, '\\$&')
    .replace(/^(\d+)([.)] )/gm, '$1\\$2');
}

/** Users' text, for wherever Markdown is rendered. */
export function escaped(text: string): string {
  return markUserText(inert(text));
}

/** As `escaped`, but mentions, channel links and custom emoji show as Discord shows them. They never ping. */
export function escapedWithMentions(text: string): string {
  return markUserText(
    text
      .split(DISCORD_TAG)
      .map((part, index) => (index % 2 ? part : inert(part)))
      .join(''),
  );
}

/** What stands in quotation marks, and any run of right-to-left words, which can only be a user's. */
const USERS_WORDS = new RegExp(`(?<=“)[^”]+|${RIGHT_TO_LEFT.source}+( ${RIGHT_TO_LEFT.source}+)*`, 'gu');

/** A sentence of our own that may quote a user. */
export function escapedSentence(text: string): string {
  return inert(text).replace(USERS_WORDS, markUserText);
}

type Typed = string | number | boolean | Person | null | undefined;

/** A command as it is typed, ready to paste. */
export function pasteable(command: string, options: Readonly<Record<string, Typed>> = {}): string {
  const texts = Object.values(options).filter((value) => typeof value === 'string');
  // A backtick would end the code, and a line break cannot be typed into an option.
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
