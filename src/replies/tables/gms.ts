import type { GmList, NamedPerson } from '../../game/tables/types.js';
import { joined, listInWords } from '../../text/words.js';
import type { Form } from '../kit/forms.js';
import { formOf } from '../kit/forms.js';
import { escapedSentence } from '../kit/markup.js';
import { listPage } from '../kit/pages.js';
import { gmNames, nameAndMention } from '../kit/people.js';
import { announcement, type Button, type Message, privately } from '../kit/reply.js';
import { BECOME_GM } from '../panel/controls.js';
import { CHANGE_GMS, GM_FORM, GMS, REMOVE_ROLE } from './controls.js';

export const NO_GM =
  'Until someone is, moderators count as GMs, and anyone who is not drained can become GM from `/gm panel`.';

export function gmsAddedReply(seated: readonly NamedPerson[]): Message {
  const verb = seated.length === 1 ? 'is now a GM' : 'are now GMs';
  return announcement({ text: `${listInWords(seated.map(nameAndMention), 'and')} ${verb} at this table.` });
}

export function gmRemovedReply({ removed, seatIsOpen }: { removed: NamedPerson; seatIsOpen: boolean }): Message {
  return announcement({
    text: joined(
      ' ',
      `${nameAndMention(removed)} is no longer a GM at this table.`,
      seatIsOpen && `Nobody is GM now. ${NO_GM}`,
    ),
  });
}

/**
 * Lists the table's GMs. Each role gets a button to remove it, because a deleted role cannot be picked in /gm remove.
 */
export function gmsReply({ gms, mayChange }: GmList, offset: number): Message {
  const roles = mayChange ? gms.filter(({ kind }) => kind === 'role') : [];
  const removals: Button[] = [];
  const changes = [
    ...(mayChange ? [CHANGE_GMS.button('Add a GM', { isAdding: true }, 'primary')] : []),
    ...(mayChange && gms.length > 0 ? [CHANGE_GMS.button('Remove a GM', { isAdding: false })] : []),
  ];
  const { text, place, buttons } = listPage(
    gms,
    offset,
    (label, to) => GMS.button(label, { offset: to }),
    (gm) => {
      const number = roles.indexOf(gm) + 1;
      if (number > 0) removals.push(REMOVE_ROLE.button(`Remove role ${number}`, { role: gm.id }));
      return joined(' · ', nameAndMention(gm), number > 0 && `role ${number}`);
    },
  );
  return privately({
    text: text ? joined('\n', '**GMs at this table**', text, place) : `Nobody is GM at this table. ${NO_GM}`,
    buttons: [...changes, ...buttons, ...removals],
  });
}

export function gmFormReply(isAdding: boolean): Form {
  const who = { kind: 'mentionable', name: 'who', label: 'Who?', required: true } as const;
  return formOf(GM_FORM.id({ isAdding }), isAdding ? 'Add a GM' : 'Remove a GM', who);
}

export function gmOnlyReply(cause: string, gms: readonly NamedPerson[]): Message {
  return privately({
    text: joined('\n', escapedSentence(cause), gms.length > 0 && `GMs here: ${gmNames(gms)}`),
    buttons: gms.length === 0 ? [BECOME_GM.button('Become GM', { inPanel: false })] : [],
    refused: true,
  });
}
