import type { NamedPerson } from '../../game/tables/types.js';
import { joined } from '../../text/words.js';
import { control, shortcutControl, WORDS } from './control.js';
import { clip } from './fitting.js';
import { notOnPage } from './marks.js';
import { escapedSentence } from './markup.js';
import { nameAndMention, PEOPLE_NAMED } from './people.js';
import { type Message, privately, replacingMessage } from './reply.js';

const TEXT_LENGTH = 2000;

export const CANCEL = control('cancel', {});
export const TRY_AGAIN = shortcutControl('try-again', { form: WORDS });

export function refusalReply(cause: string): Message {
  return privately({ text: clip(escapedSentence(cause), TEXT_LENGTH), refused: true });
}

/**
 * Builds a refusal for a name that several players' characters share. It lists each player, with a line to paste if the
 * command can name a player.
 */
export function pickerReply(
  cause: string,
  owners: readonly NamedPerson[],
  line: (owner: NamedPerson) => string,
): Message {
  const lines = owners.slice(0, PEOPLE_NAMED).map((owner) => `- ${joined(': ', nameAndMention(owner), line(owner))}`);
  return privately({ text: escapedSentence(cause), embed: { description: lines.join('\n') }, refused: true });
}

export function tryAgainReply(): Message {
  return refusalReply(
    'The game’s database is busy or full, so nothing was changed. Try again in a moment.' +
      notOnPage(' If this lasts, tell whoever hosts the bot.'),
  );
}

export function apologyReply(request: string): Message {
  return refusalReply(
    `Sorry, something went wrong on my side. Check the history before repeating it.${notOnPage(` Give whoever hosts the bot this id: ${request}`)}`,
  );
}

export function cancelledReply(): Message {
  return replacingMessage({ text: 'Cancelled. Nothing was changed.' });
}
