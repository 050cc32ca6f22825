import { joined } from '../../text/words.js';
import type { Message } from './reply.js';

const CHECK_THERE = 'Check dice in a browser';

/** Adds the page's address wherever a message or a follow-up speaks of checking the dice. */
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
