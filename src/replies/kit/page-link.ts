import { joined } from '../../text/words.js';
import type { Message } from './reply.js';

const CHECK_THERE = 'Check dice in a browser';

/** Adds a link to the web page to every message or follow-up that mentions checking the dice. */
export function withPageLink(message: Message, pageUrl: string | undefined): Message {
  if (!pageUrl) return message;
  const { text, embed, followUp } = message;
  // The brackets keep Discord from showing a preview.
  const link = `<${pageUrl}>`;
  return {
    ...message,
    text: message.aboutChecking ? joined('\n', text, `${CHECK_THERE}: ${link}`) : text,
    embed: embed?.aboutChecking
      ? { ...embed, fields: [...(embed.fields ?? []), { name: CHECK_THERE, value: link }] }
      : embed,
    followUp: followUp && withPageLink(followUp, pageUrl),
  };
}
