import type { GmList, NamedPerson } from '../../game/tables/types.js';
import { sliceOf } from '../../text/slices.js';
import { joined, listInWords } from '../../text/words.js';
import { clip } from '../kit/fitting.js';
import type { Form } from '../kit/forms.js';
import { formOf, OPTION_LENGTH } from '../kit/forms.js';
import { escapedSentence } from '../kit/markup.js';
import { listPage, MENU_SIZE } from '../kit/pages.js';
import { gmNames, nameAndMention } from '../kit/people.js';
import { announcement, type Message, privately } from '../kit/reply.js';
import { BECOME_GM } from '../panel/controls.js';
import { ADD_GM, ADD_GM_FORM, GMS, REMOVE_GM, REMOVE_GM_FORM } from './controls.js';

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

export function gmsReply({ gms, mayChange }: GmList, offset: number): Message {
  const { text, place, buttons } = listPage(
    gms,
    offset,
    (label, to) => GMS.button(label, { offset: to }),
    nameAndMention,
  );
  return privately({
    text: text ? joined('\n', '**GMs at this table**', text, place) : `Nobody is GM at this table. ${NO_GM}`,
    buttons: [
      ...(mayChange ? [ADD_GM.button('Add a GM', {}, 'primary')] : []),
      ...(mayChange && gms.length > 0 ? [REMOVE_GM.button('Remove a GM', { offset })] : []),
      ...buttons,
    ],
  });
}

export function addGmFormReply(): Form {
  return formOf(ADD_GM_FORM.id({}), 'Add a GM', { kind: 'mentionable', name: 'who', label: 'Who?', required: true });
}

/**
 * Builds the form that removes one of the GMs on the list's page at `offset`. Its menu is made from the stored list,
 * because Discord's own cannot offer a deleted role or someone who has left.
 */
export function removeGmFormReply({ gms }: GmList, offset: number): Form {
  const listed = gms.length <= MENU_SIZE ? gms : sliceOf(gms, offset, (gm) => gm).items;
  const options = listed.map(({ kind, id, name }) => ({
    label: clip(name || id, OPTION_LENGTH),
    value: id,
    description: kind === 'role' ? 'A role' : undefined,
  }));
  return formOf(REMOVE_GM_FORM.id({}), 'Remove a GM', {
    kind: 'menu',
    name: 'who',
    label: 'Who?',
    required: true,
    options,
  });
}

export function gmOnlyReply(cause: string, gms: readonly NamedPerson[]): Message {
  return privately({
    text: joined('\n', escapedSentence(cause), gms.length > 0 && `GMs here: ${gmNames(gms)}`),
    buttons: gms.length === 0 ? [BECOME_GM.button('Become GM', { inPanel: false })] : [],
    refused: true,
  });
}
