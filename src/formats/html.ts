// Text that was copied from a web page.

import { Parser } from 'htmlparser2';

const BLOCKS =
  'p div br hr li ul ol dl dt dd table tr h1 h2 h3 h4 h5 h6 blockquote section center pre details summary figure figcaption caption aside article html head body'.split(
    ' ',
  );
const CELLS = ['td', 'th'];
const CODE = ['script', 'style', 'title'];
const INLINE =
  'a b i u s em strong span font sup sub small code img abbr mark tbody thead del ins strike big cite'.split(' ');
const ATTRIBUTE = `\\s+[\\w:-]+\\s*=\\s*(?:"[^"<]*"|'[^'<]*'|[^\\s"'<>]+)`;
/** Only what a page would hold, so that "weight < 3" and "<target>" stay as they are. */
const AFTER_BRACKET = `(?:!--|/?(?:${[...BLOCKS, ...CELLS, ...CODE, ...INLINE].join('|')})(?:(?:${ATTRIBUTE})(?:${ATTRIBUTE}|\\s+[\\w-]+)*)?\\s*/?>)`;
const MARKUP = new RegExp(`<${AFTER_BRACKET}|&#?\\w{2,8};`, 'i');
const OTHER_BRACKET = new RegExp(`<(?!${AFTER_BRACKET})`, 'gi');

/** Foundry keeps a GM's notes in a section of this class, and some of its games use the attribute. */
const SECRET_SECTION =
  /<\w+\s[^<>]*(class\s*=\s*["']?([^"'<>]*\s)?secret(?![\w-])|data-visibility\s*=\s*["']?(gm|none|owner))/i;

export function hasSecretSection(text: string): boolean {
  return SECRET_SECTION.test(text);
}

/** Returns the text that a player would see of some HTML. Text that holds no HTML comes back as it is. */
export function withoutHtml(typed: string): string {
  const hasSecret = hasSecretSection(typed);
  if (!hasSecret && !MARKUP.test(typed)) return typed;
  const pieces: string[] = [];
  /** For each open tag, whether its contents are hidden. */
  const open: boolean[] = [];
  function separate(tag: string): void {
    if (CELLS.includes(tag)) pieces.push(' ');
    if (BLOCKS.includes(tag) && pieces.at(-1) !== '\n') pieces.push('\n');
  }
  // A secret section must be recognised however its tag is written, so its text is parsed as it stands.
  const html = hasSecret ? typed : typed.replace(OTHER_BRACKET, '&lt;');
  const parser: Parser = new Parser({
    onopentag(tag) {
      const isSecret = hasSecret && hasSecretSection(html.slice(parser.startIndex, parser.endIndex + 1));
      open.push(open.at(-1) === true || CODE.includes(tag) || isSecret);
      separate(tag);
    },
    onclosetag(tag) {
      open.pop();
      separate(tag);
    },
    ontext: (text) => void (open.at(-1) || pieces.push(text)),
  });
  parser.end(html);
  return pieces.join('');
}
