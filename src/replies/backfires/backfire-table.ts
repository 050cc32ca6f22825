// This file holds the replies about a backfire table, which only GMs see.

import type { Backfire } from '../../formats/backfires/rows.js';
import type { ListNotes } from '../../formats/imports/types.js';
import type { BackfireTableSummary } from '../../game/backfires/types.js';
import { count, formatNumber, joined } from '../../text/words.js';
import { CHOOSE_FILE } from '../imports/controls.js';
import { noteLines } from '../imports/lists.js';
import { filesReply } from '../kit/files.js';
import { excerpt } from '../kit/fitting.js';
import type { Form } from '../kit/forms.js';
import { formOf, textField } from '../kit/forms.js';
import { escapedWithMentions } from '../kit/markup.js';
import { type Attachment, type Message, privately } from '../kit/reply.js';
import { BACKFIRES_FORM, PASTE_BACKFIRES, REMOVE_BACKFIRES } from './controls.js';

const ROW_GIST = 150;
export const PASTED_LENGTH = 4000;
export const NEW_TABLE_BUTTONS = [
  PASTE_BACKFIRES.button('Paste', {}, 'primary'),
  CHOOSE_FILE.button('Import a file', { kind: 'backfires' }),
];

function ends(rows: number, first: string, last: string): string {
  const line = (number: number, text: string): string =>
    `**Row ${formatNumber(number)}:** ${escapedWithMentions(excerpt(text, ROW_GIST))}`;
  return joined('\n', line(1, first), rows > 1 && line(rows, last));
}

export function backfiresImportedReply(
  { rows, first, last, replaces }: BackfireTableSummary,
  notes: ListNotes,
): Message {
  const text = joined(
    '\n',
    `Imported a backfire table of ${count(rows, 'row')}. Each backfire now draws one.`,
    replaces && 'It takes the place of the old table. Past casts keep their rows.',
    ends(rows, first, last),
    noteLines(notes),
  );
  return privately({ text });
}

export function noBackfiresReply(): Message {
  return privately({
    text: 'This table has no backfire table. Press Paste and write a backfire on each line, or import a file.',
    buttons: NEW_TABLE_BUTTONS,
  });
}

export function backfiresReply(list: number, rows: readonly Backfire[], file: readonly Attachment[]): Message {
  const text = joined(
    '\n',
    `The backfire table has ${count(rows.length, 'row')}. Edit this file, and import it again.`,
    ends(rows.length, rows[0]?.text ?? '', rows.at(-1)?.text ?? ''),
  );
  return {
    ...filesReply(text, file),
    buttons: [...NEW_TABLE_BUTTONS, REMOVE_BACKFIRES.button('Remove', { list }, 'danger')],
  };
}

export function pasteFormReply(): Form {
  return formOf(
    BACKFIRES_FORM.id({}),
    'Paste a backfire table',
    textField('rows', 'One backfire on each line', PASTED_LENGTH, {
      hint: 'Plain lines are equally likely, or number them: 1-3 Smoke. They replace the old table.',
      required: true,
      paragraph: true,
    }),
  );
}

export function backfiresRemovedReply(): Message {
  return privately({ text: 'Removed the backfire table. Past casts keep their rows, and its file brings it back.' });
}
