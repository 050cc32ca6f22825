import type { Person } from '../../game/types.js';
import { joined } from '../../text/words.js';
import { inPlace, type Message, privately } from './reply.js';
import { clip, escaped, mention } from './text.js';

const TEXT_LENGTH = 2000;
const GMS_NAMED = 10;

export function refusalReply(cause: string): Message {
  return privately({ text: clip(escaped(cause), TEXT_LENGTH), refused: true });
}

export function gmOnlyReply(cause: string, gms: readonly Person[]): Message {
  const named = gms.slice(0, GMS_NAMED).map(mention).join(', ');
  const more = gms.length > GMS_NAMED ? ', and the others in /gm list' : '';
  return privately({ text: joined('\n', escaped(cause), named && `GMs here: ${named}${more}`), refused: true });
}

export function tryAgainReply(): Message {
  return refusalReply(
    'The game’s database is busy or full, so nothing was changed. Try again in a moment. ' +
      'If this lasts, tell whoever hosts the bot.',
  );
}

export function apologyReply(request: string): Message {
  return refusalReply(
    `Sorry, something went wrong on my side. Check /history before repeating it, and give whoever hosts the bot this id: ${request}`,
  );
}

export function cancelledReply(): Message {
  return inPlace({ text: 'Cancelled. Nothing was changed.' });
}
