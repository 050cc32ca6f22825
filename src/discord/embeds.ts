// An embed, held to Discord's limits.

import type { APIEmbed, APIEmbedField } from 'discord.js';
import { withUserText } from '../replies/kit/marks.js';
import type { Embed } from '../replies/kit/reply.js';
import { clip, escaped, sentence } from '../replies/kit/text.js';
import { joined } from '../text/words.js';

const MOST = { title: 256, description: 4096, field: 1024, footer: 2048, all: 6000 } as const;

/** Where to cut so that the first part fits: at a line's end if one is near, or a word's, and never inside an escape. */
function cutOf(text: string, length: number): number {
  if (text.length <= length) return text.length;
  const natural = [text.lastIndexOf('\n', length), text.lastIndexOf(' ', length)].find((at) => at > length * 0.8);
  return natural ?? clip(text, length).length - 1;
}

/** A description that is too long runs on into fields, for as long as there is room. */
export function embedJson(embed: Embed, words: (text: string) => string, image?: string): APIEmbed {
  const title = embed.title && clip(words(embed.title), MOST.title);
  const author = embed.author && words(embed.author);
  const footer = embed.footer && clip(words(embed.footer), MOST.footer);
  const fields = (embed.fields ?? []).map(({ name, value, inline }) => ({
    name,
    value: clip(words(value), MOST.field),
    inline,
  }));

  const taken = fields.reduce((total, { name, value }) => total + name.length + value.length, 0);
  const room = MOST.all - taken - `${title ?? ''}${author ?? ''}${footer ?? ''}`.length;
  // Each field that it runs on into has a name of one character.
  const whole = clip(words(embed.description ?? ''), Math.max(1, room - 5));
  const description = whole.slice(0, cutOf(whole, MOST.description));
  const overflow: APIEmbedField[] = [];
  for (let rest = whole.slice(description.length).trim(); rest; ) {
    const value = rest.slice(0, Math.max(1, cutOf(rest, MOST.field)));
    overflow.push({ name: '…', value });
    rest = rest.slice(value.length).trim();
  }
  return {
    title,
    description: description || undefined,
    color: embed.color,
    fields: [...overflow, ...fields],
    author: author ? { name: author } : undefined,
    footer: footer ? { text: footer } : undefined,
    image: image ? { url: `attachment://${image}` } : undefined,
  };
}

/** For a channel where the bot may not post embeds. A footer, with the entry's number, is never what is cut. */
export function embedAsText({ author, title, description, fields = [], footer }: Embed, room: number): string {
  const head = joined('\n', title && `**${title}**`, author && escaped(withUserText(author)));
  const small = footer?.split('\n').map((line) => `-# ${sentence(line)}`) ?? [];
  const tail = clip(
    joined('\n', ...fields.map(({ name, value }) => `${name}: ${value}`), ...small),
    room - head.length - 100,
  );
  return joined('\n', head, description && clip(description, room - head.length - tail.length - 2), tail);
}
