// What the sender of any list is told: how it was read, and what is wrong with it.

import { type FaultGroup, type Faulty, faultLine } from '../../formats/grid/faults.js';
import type { ListNotes } from '../../formats/grid/notes.js';
import { count, figure, joined } from '../../text/words.js';
import { type Message, privately, textFile } from '../kit/reply.js';
import { clip, escaped, sentence } from '../kit/text.js';
import { IMPORT_THE_REST } from './controls.js';

const FAULTS_SHOWN = 10;
const NOTES_LENGTH = 1800;

export function noteLines({ readings, ignoredColumns, leftOut }: ListNotes): string {
  const ignored = ignoredColumns.length > 0 && `Columns not used: ${escaped(clip(ignoredColumns.join('; '), 300))}`;
  return clip(
    joined(
      '\n',
      leftOut !== undefined && `Left out ${count(leftOut, 'faulty row')}.`,
      ...readings.map(sentence),
      ignored,
    ),
    NOTES_LENGTH,
  );
}

function groupLine({ column, firstRow, rows, problem }: FaultGroup): string {
  if (rows === 1) return faultLine(firstRow, column, problem);
  return `${column ?? 'layout'}, in ${figure(rows)} rows, first in row ${firstRow}: ${problem}`;
}

/** The file waits as `upload`, when some of it is good. */
export function faultsReply({ report, notes, good }: Faulty, upload?: number): Message {
  const lines = report.groups.slice(0, FAULTS_SHOWN).map((group) => `- ${clip(sentence(groupLine(group)), 380)}`);
  const hasMore = report.total > lines.length;
  const listed = report.lines.length < report.total ? `the first ${report.lines.length}` : 'them all';
  return privately({
    text: joined(
      '\n',
      `Nothing was imported. Fix ${count(report.total, 'fault')}, then import the file again.`,
      upload !== undefined && `Or take the ${count(good, 'good row')} now, with the first of any repeated name.`,
      noteLines(notes),
    ),
    buttons: upload === undefined ? [] : [IMPORT_THE_REST.button('Import the rest', { upload }, 'primary')],
    embed: { description: lines.join('\n'), footer: hasMore ? `The attached file lists ${listed}.` : undefined },
    files: hasMore ? [textFile('import-faults.txt', `${report.lines.join('\n')}\n`)] : [],
    refused: true,
  });
}
