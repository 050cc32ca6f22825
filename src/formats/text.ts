import { Refusal } from '../text/refusal.js';

/** How .xlsx and .ods files begin, and how the older .xls does. */
const WORKBOOKS = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];
const SAVE_AS_CSV =
  'In Excel, use Save As and choose “CSV UTF-8”; in Google Sheets, Download as CSV; ' +
  'in LibreOffice, Text CSV with the character set UTF-8.';

export function beginsWith(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, index) => bytes[index] === byte);
}

/** What is copied from a chat comes between lines of backticks. */
function withoutFence(text: string): string {
  return text.startsWith('```')
    ? text
        .replace(/^```.*/, '')
        .trimEnd()
        .replace(/\n```$/, '')
    : text;
}

/** A user's file as text, with one kind of line end. */
export function textOf(bytes: Uint8Array): string {
  if (WORKBOOKS.some((start) => beginsWith(bytes, start))) {
    throw new Refusal(`That is a workbook, such as .xlsx or .ods, or a zip file. Save it as CSV first. ${SAVE_AS_CSV}`);
  }
  if (['%PDF-', '{\\rtf'].some((start) => beginsWith(bytes, [...new TextEncoder().encode(start)]))) {
    throw new Refusal('That is a PDF or an RTF document. Copy its text into a plain text file, and attach that.');
  }
  try {
    return withoutFence(new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n'));
  } catch {
    throw new Refusal(`That file is not UTF-8 text. ${SAVE_AS_CSV}`);
  }
}
