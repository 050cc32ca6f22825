// Converts an embed to Discord's JSON, within Discord's limits on length.

import type { APIEmbed } from 'discord.js';
import { clip, splitToFit } from '../replies/kit/fitting.js';
import type { Embed } from '../replies/kit/reply.js';

const MOST = { title: 256, description: 4096, field: 1024, fields: 25, footer: 2048, all: 6000 } as const;
/**
 * A description that is too long continues in fields with this name. Discord's 6,000 characters never need more than
 * four of them.
 */
const RUNS_ON = '…';
const MOST_RUN_ON = 4;

/**
 * Returns an embed's JSON. The fields are fitted first, and the description gets the remaining length, continuing in
 * extra fields.
 */
export function embedJson(embed: Embed, words: (text: string) => string, image?: string): APIEmbed {
  let space = MOST.all - MOST_RUN_ON * RUNS_ON.length;
  function fitted(text: string | undefined, most: number): string | undefined {
    const shown = text && space > 0 ? clip(words(text), Math.min(most, space)) : undefined;
    space -= shown?.length ?? 0;
    return shown;
  }

  const title = fitted(embed.title, MOST.title);
  const author = fitted(embed.author, MOST.title);
  const footer = fitted(embed.footer, MOST.footer);
  const fields = (embed.fields ?? []).slice(0, MOST.fields - MOST_RUN_ON).flatMap((field) => {
    const [name, value] = [fitted(field.name, MOST.title), fitted(field.value, MOST.field)];
    return name && value ? { name, value, inline: field.inline } : [];
  });
  const [description, ...more] = splitToFit(fitted(embed.description, space) ?? '', MOST.field, MOST.description);
  return {
    title,
    description,
    color: embed.color,
    fields: [...more.slice(0, MOST_RUN_ON).map((value) => ({ name: RUNS_ON, value })), ...fields],
    author: author ? { name: author } : undefined,
    footer: footer ? { text: footer } : undefined,
    image: image ? { url: `attachment://${image}` } : undefined,
  };
}
