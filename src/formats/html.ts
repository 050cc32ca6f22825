// Text that was copied from a web page.

import { Parser } from 'htmlparser2';

const BLOCKS = 'p div br hr li ul ol dl dt dd table tr h1 h2 h3 h4 h5 h6 blockquote section center pre'.split(' ');
const CELLS = ['td', 'th'];
const CODE = ['script', 'style'];
const INLINE =
  'a b i u s em strong span font sup sub small code img abbr mark tbody thead del ins strike big cite'.split(' ');
const ATTRIBUTE = `\\s+[\\w:-]+\\s*=\\s*(?:"[^"<]*"|'[^'<]*'|[^\\s"'<>]+)`;
/** Only what a page would hold, so that "weight < 3" and "<target>" stay as they are. */
const AFTER_BRACKET = `(?:!--|/?(?:${[...BLOCKS, ...CELLS, ...CODE, ...INLINE].join('|')})(?:(?:${ATTRIBUTE})(?:${ATTRIBUTE}|\\s+[\\w-]+)*)?\\s*/?>)`;
const MARKUP = new RegExp(`<${AFTER_BRACKET}|&#?\\w{2,8};`, 'i');
const OTHER_BRACKET = new RegExp(`<(?!${AFTER_BRACKET})`, 'gi');

export function withoutHtml(typed: string): string {
  if (!MARKUP.test(typed)) return typed;
  const pieces: string[] = [];
  let isCode = false;
  function edge(tag: string, opens: boolean): void {
    if (CODE.includes(tag)) isCode = opens;
    if (CELLS.includes(tag)) pieces.push(' ');
    if (BLOCKS.includes(tag) && pieces.at(-1) !== '\n') pieces.push('\n');
  }
  new Parser({
    onopentagname: (tag) => edge(tag, true),
    onclosetag: (tag) => edge(tag, false),
    ontext: (text) => void (isCode || pieces.push(text)),
  }).end(typed.replace(OTHER_BRACKET, '&lt;'));
  return pieces.join('');
}
