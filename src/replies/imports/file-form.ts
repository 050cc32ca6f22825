// Builds the form that takes a file to import.

import type { ImportOptions } from '../../game/imports/types.js';
import { checkbox, type Form, formOf } from '../kit/forms.js';
import { FILE_FORM } from './controls.js';

/** The files that each kind of import takes. The commands describe their `file` options with these too. */
export const FILES_TAKEN: Readonly<Record<ImportOptions['kind'], string>> = {
  spells: 'A spreadsheet as .xlsx or CSV, a Markdown table or a JSON list',
  campaign: 'An exported campaign, or a spreadsheet with a name and stats',
  backfires: 'Lines of text, a spreadsheet, a Markdown table, a JSON list or a Foundry roll table',
};

const TITLES = {
  spells: 'Import spells',
  campaign: 'Import a campaign or characters',
  backfires: 'Import a backfire table',
};

export function fileFormReply(kind: ImportOptions['kind']): Form {
  return formOf(
    FILE_FORM.id({ kind }),
    TITLES[kind],
    { kind: 'file', name: 'file', label: 'File', hint: `${FILES_TAKEN[kind]}.`, required: true },
    kind === 'spells' && checkbox('replace', 'Replace spells that differ from the book’s'),
    kind === 'spells' &&
      checkbox('hidden', 'Hide them from players', { hint: 'A row that says otherwise is not hidden.' }),
  );
}
