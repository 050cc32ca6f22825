// This file turns a reply into plain text, for screen readers, for users who turned link previews off, and for channels
// that forbid embeds.

import { joined } from '../../text/words.js';
import { splitToFit } from './fitting.js';
import { reopenMarks, rewordOutsideUserText, unmarked } from './marks.js';
import { escaped, escapedSentence } from './markup.js';
import type { Embed, Message } from './reply.js';
import { followedBy, isBoardOrCallCard, message } from './reply.js';

/** Discord allows 2,000 characters in a message. A part uses fewer, so that a notice of omitted text fits too. */
const PART_LENGTH = 1850;
/** This pattern finds our emoji and pips. Plain replies drop them, since they only repeat the words beside them. */
const DECORATION = / 🟥+$|(?:\p{Emoji_Presentation}|\p{Emoji}\ufe0f|[●○])+ /gmu;

/** This mark starts the line of a character that has acted in this round. */
export const ACTED = '✓';

function inWords(text: string): string {
  return rewordOutsideUserText(text, (ours) =>
    ours
      .replaceAll('📜', 'Narration:')
      .replaceAll(ACTED, 'Has acted:')
      .replace(DECORATION, '')
      .replace(/(\S+) → /g, 'from $1 to ')
      .replaceAll(' · ', ', '),
  );
}

function embedText({ author, title, description, fields = [], footer }: Embed): string {
  return joined(
    '\n',
    title && `**${title}**`,
    author && `By ${escaped(unmarked(author))}`,
    description,
    ...fields.map(({ name, value, words = value }) => `**${name}:**${words.includes('\n') ? '\n' : ' '}${words}`),
    ...(footer?.split('\n').map((line) => `-# ${escapedSentence(line)}`) ?? []),
  );
}

/**
 * Converts a message to plain text. Text that does not fit continues in follow-ups, and the controls and files stay on
 * the first message.
 */
export function inPlainText({ embed, followUp, ...rest }: Message): Message {
  const whole = joined('\n', rest.text, embed && embedText(embed));
  // A refusal is left as it is, since it has none of our symbols and may quote a name that the user must retype.
  const words = rest.refused ? whole : inWords(whole);
  const [text, ...more] = isBoardOrCallCard(rest) ? [words] : reopenMarks(splitToFit(words, PART_LENGTH));
  const runOn = more.map((part) => message({ text: part, private: rest.private, news: rest.news }));
  return [...runOn, followUp && inPlainText(followUp)].reduce(followedBy, { ...rest, text });
}
