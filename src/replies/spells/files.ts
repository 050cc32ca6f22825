// A spell list on its way in from a spreadsheet, or out to one.

import { type FaultGroup, faultLine, type ListFaults } from '../../formats/grid/faults.js';
import type { ListNotes } from '../../formats/grid/notes.js';
import type { Imported } from '../../game/spells/types.js';
import { count, figure, joined } from '../../text/words.js';
import { filesReply } from '../kit/files.js';
import { type Attachment, type Message, privately, textFile } from '../kit/reply.js';
import { clip, escaped, sentence } from '../kit/text.js';

const FAULTS_SHOWN = 10;
const NOTES_LENGTH = 1850;

function noteLines({ readings, ignoredColumns }: ListNotes): string {
  const ignored = ignoredColumns.length > 0 && `Columns not used: ${escaped(clip(ignoredColumns.join('; '), 300))}`;
  return clip(joined('\n', ...readings.map(sentence), ignored), NOTES_LENGTH);
}

export function importedReply({ added, replaced, skipped, notes }: Imported): Message {
  const tally = `${figure(added)} added, ${figure(replaced)} replaced, ${figure(skipped)} skipped as identical`;
  return privately({ text: joined('\n', `Imported ${count(added + replaced, 'spell')}: ${tally}.`, noteLines(notes)) });
}

function groupLine({ column, firstRow, rows, problem }: FaultGroup): string {
  if (rows === 1) return faultLine(firstRow, column, problem);
  return `${column ?? 'layout'}, in ${figure(rows)} rows, first in row ${firstRow}: ${problem}`;
}

export function faultsReply({ message, report, notes }: ListFaults): Message {
  const lines = report.groups.slice(0, FAULTS_SHOWN).map((group) => `- ${clip(sentence(groupLine(group)), 380)}`);
  const hasMore = report.total > lines.length;
  const listed = report.lines.length < report.total ? `the first ${report.lines.length}` : 'them all';
  return privately({
    text: joined('\n', message, noteLines(notes)),
    embed: { description: lines.join('\n'), footer: hasMore ? `The attached file lists ${listed}.` : undefined },
    files: hasMore ? [textFile('import-faults.txt', `${report.lines.join('\n')}\n`)] : [],
    refused: true,
  });
}

export function spellExportReply(spells: number, file: readonly Attachment[]): Message {
  return filesReply(
    `The spellbook: ${count(spells, 'spell')}. Edit it in a spreadsheet, and bring it back with \`/spell import\`.`,
    file,
  );
}
