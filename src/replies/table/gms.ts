import type { Person } from '../../game/types.js';
import { joined, series } from '../../text/words.js';
import { listPage } from '../kit/pages.js';
import { announcement, type Message, privately } from '../kit/reply.js';
import { mention } from '../kit/text.js';

const OPEN_SEAT =
  'The seat is open: moderators count as GMs, and anyone who is not drained can take it with `/gm add` or `/scenario start`.';

export function gmsAddedReply(seated: readonly Person[]): Message {
  const verb = seated.length === 1 ? 'is now a GM' : 'are now GMs';
  return announcement({ text: `${series(seated.map(mention), 'and')} ${verb} at this table.` });
}

export function gmRemovedReply({ removed, seatIsOpen }: { removed: Person; seatIsOpen: boolean }): Message {
  return announcement({
    text: joined(' ', `${mention(removed)} is no longer a GM at this table.`, seatIsOpen && OPEN_SEAT),
  });
}

export function gmsReply(gms: readonly Person[], offset: number): Message {
  const { text, place, buttons } = listPage(gms, offset, ['gms'], mention);
  return privately({
    text: text ? joined('\n', '**GMs at this table**', text, place) : `This table lists no GM. ${OPEN_SEAT}`,
    buttons,
  });
}
