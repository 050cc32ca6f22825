// A reply as plain text, in words: for screen readers, for link previews that are off, and where embeds are not allowed.

import { joined } from '../../text/words.js';
import { splitToFit } from './fitting.js';
import { reopenMarks, rewordOutsideUserText, unmarked } from './marks.js';
import { escaped, escapedSentence } from './markup.js';
import type { Embed, Message } from './reply.js';
import { followedBy, isBoardOrCard, message } from './reply.js';

/** Under Discord's 2,000, with room for the notice that something was left out. */
const PART_LENGTH = 1850;
/** Our emoji and pips only repeat the words beside them. */
const DECORATION = / 🟥+$|(?:\p{Emoji_Presentation}|\p{Emoji}\ufe0f|[●○])+ /gmu;

function inWords(text: string): string {
  return rewordOutsideUserText(text, (ours) =>
    ours
      .replaceAll('📜', 'Narration:')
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

/** What outgrows one message runs on in follow-ups. The controls and files stay with the first. */
export function inPlainText({ embed, followUp, ...rest }: Message): Message {
  const whole = joined('\n', rest.text, embed && embedText(embed));
  // A refusal has no symbols of ours, and may hold a name to retype.
  const words = rest.refused ? whole : inWords(whole);
  const [text, ...more] = isBoardOrCard(rest) ? [words] : reopenMarks(splitToFit(words, PART_LENGTH));
  const runOn = more.map((part) => message({ text: part, private: rest.private, news: rest.news }));
  return [...runOn, followUp && inPlainText(followUp)].reduce(followedBy, { ...rest, text });
}
