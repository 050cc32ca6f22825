// This file shows text that may be longer than a message can hold, such as a spell's description once it is escaped.

import { excerpt } from './fitting.js';
import { unmarked } from './marks.js';
import { blockquote, escapedWithMentions } from './markup.js';
import { type Attachment, textFile } from './reply.js';

// Discord allows 6,000 characters in an embed. This limit leaves enough for a title and the working of a price.
const LONGEST_SHOWN = 4600;

/**
 * Fits a whole text into an embed, as a quotation or else as plain text. If neither fits, the text is attached as a
 * file too.
 */
export function wholeText(text: string, name: string): { shown: string; files: Attachment[] } {
  const shown = [blockquote(text), escapedWithMentions(text)].find(({ length }) => length <= LONGEST_SHOWN);
  if (shown !== undefined) return { shown: text && shown, files: [] };
  return { shown: `${blockquote(excerpt(text, 1000))}\nThe whole of it is attached.`, files: [textFile(name, text)] };
}

/** Shows a command line to paste, or attaches it as a file if it is too long to show. */
export function wholeLine(line: string, name: string): { shown: string; files: Attachment[] } {
  if (line.length <= 4000) return { shown: line, files: [] };
  const typed = unmarked(line);
  const plain = typed.startsWith('`') ? typed.slice(1, -1) : typed.replace(/\\(.)/g, '$1');
  return { shown: 'The line is attached.', files: [textFile(name, plain)] };
}
