// A description can be longer, once escaped, than a message holds.

import { excerpt } from './fitting.js';
import { unmarked } from './marks.js';
import { blockquote, escapedWithMentions } from './markup.js';
import { type Attachment, textFile } from './reply.js';

// What leaves room, in Discord's 6,000 for an embed, for a title and a price's working.
const LONGEST_SHOWN = 4600;

/** Text for an embed, whole if it can be: as a quotation, or failing that plain. Otherwise it is attached too. */
export function wholeText(text: string, name: string): { shown: string; files: Attachment[] } {
  const shown = [blockquote(text), escapedWithMentions(text)].find(({ length }) => length <= LONGEST_SHOWN);
  if (shown !== undefined) return { shown: text && shown, files: [] };
  return { shown: `${blockquote(excerpt(text, 1000))}\nThe whole of it is attached.`, files: [textFile(name, text)] };
}

/** The same for a line to paste. */
export function wholeLine(line: string, name: string): { shown: string; files: Attachment[] } {
  if (line.length <= 4000) return { shown: line, files: [] };
  const typed = unmarked(line);
  const plain = typed.startsWith('`') ? typed.slice(1, -1) : typed.replace(/\\(.)/g, '$1');
  return { shown: 'The line is attached.', files: [textFile(name, plain)] };
}
