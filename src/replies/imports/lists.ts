// Tells the sender of a list how it was read, and what is wrong with it.

import { type FaultGroup, type FaultReport, faultLine } from '../../formats/imports/faults.js';
import type { ListNotes } from '../../formats/imports/types.js';
import { count, formatNumber, joined } from '../../text/words.js';
import { clip, firstLines } from '../kit/fitting.js';
import { escaped, escapedSentence } from '../kit/markup.js';
import { type Attachment, textFile } from '../kit/reply.js';

const NOTES_LENGTH = 1500;
const FAULTS_LENGTH = 2200;

export function readingLines({ readings, ignoredColumns }: ListNotes): string {
  const ignored = ignoredColumns.length > 0 && `Columns not used: ${escaped(clip(ignoredColumns.join('; '), 200))}`;
  return clip(joined('\n', ignored, ...readings.map(escapedSentence)), NOTES_LENGTH);
}

/** The notes for a list that has been imported. */
export function noteLines(notes: ListNotes): string {
  return joined(
    '\n',
    notes.faultyRows > 0 && `Left out ${count(notes.faultyRows, 'faulty row')}.`,
    readingLines(notes),
  );
}

function groupLine({ column, firstRow, rows, problem }: FaultGroup): string {
  if (rows === 1) return faultLine(firstRow, column, problem);
  return `${column ?? 'layout'}, in ${formatNumber(rows)} rows, first in row ${firstRow}: ${problem}`;
}

/** Lists each kind of fault once, and attaches a file of them if that does not show them all. */
export function faultList(report: FaultReport): { lines: string[]; footer?: string; files: Attachment[] } {
  const all = report.groups.slice(0, 10).map((group) => `- ${clip(escapedSentence(groupLine(group)), 380)}`);
  const lines = firstLines(all, FAULTS_LENGTH);
  if (report.total <= lines.length) return { lines, files: [] };
  const listed = report.lines.length < report.total ? `the first ${report.lines.length}` : 'them all';
  return {
    lines,
    footer: `The attached file lists ${listed}.`,
    files: [textFile('import-faults.txt', `${report.lines.join('\n')}\n`)],
  };
}
