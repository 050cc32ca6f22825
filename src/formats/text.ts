import { Refusal } from '../text/refusal.js';

const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];
export const SAVE_AS_CSV =
  'In Excel, use Save As and choose “CSV UTF-8”; in Google Sheets, Download as CSV; ' +
  'in LibreOffice, Text CSV with the character set UTF-8.';

export function beginsWith(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, index) => bytes[index] === byte);
}

/** Removes the lines of backticks around text that was copied from a chat. */
function withoutFence(text: string): string {
  return text.startsWith('```')
    ? text
        .replace(/^```.*/, '')
        .trimEnd()
        .replace(/\n```$/, '')
    : text;
}

/** Decodes a user's file as UTF-8, with every line ending changed to \n. */
export function textOf(bytes: Uint8Array): string {
  if (beginsWith(bytes, OLD_EXCEL)) {
    throw new Refusal(`That is an old .xls workbook, or one with a password. Save it as .xlsx or CSV. ${SAVE_AS_CSV}`);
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
