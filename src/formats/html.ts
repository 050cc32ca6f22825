// Extracts plain text from HTML that was copied from a web page.

import { Parser } from 'htmlparser2';

const BLOCKS =
  'p div br hr li ul ol dl dt dd table tr h1 h2 h3 h4 h5 h6 blockquote section center pre details summary figure figcaption caption aside article html head body'.split(
    ' ',
  );
const CELLS = ['td', 'th'];
/** The text inside these tags is not shown, or is struck out. */
const UNREAD = ['script', 'style', 'title', 'del', 's', 'strike'];
const INLINE = 'a b i u em strong span font sup sub small code img abbr mark tbody thead ins big cite'.split(' ');
const ATTRIBUTE = `\\s+[\\w:-]+\\s*=\\s*(?:"[^"<]*"|'[^'<]*'|[^\\s"'<>]+)`;
/** Matches only real HTML tags after a "<", so that "weight < 3" and "<target>" stay as they are. */
const AFTER_BRACKET = `(?:!--|/?(?:${[...BLOCKS, ...CELLS, ...UNREAD, ...INLINE].join('|')})(?:(?:${ATTRIBUTE})(?:${ATTRIBUTE}|\\s+[\\w-]+)*)?\\s*/?>)`;
const MARKUP = new RegExp(`<${AFTER_BRACKET}|&#?\\w{2,8};`, 'i');
const OTHER_BRACKET = new RegExp(`<(?!${AFTER_BRACKET})`, 'gi');

/** The attributes that keep a tag's text from players, in Foundry and on web pages. */
const SECRET_ATTRIBUTES = [
  /class\s*=\s*["']?([^"'<>]*\s)?(secret|[gd]m[-_]?(only|notes?)|hidden|spoiler)(?![\w-])/,
  /data-visibility\s*=\s*["']?(gm|none|owner)/,
  /display\s*:\s*none/,
  /(?<=\s)hidden(?=[\s=>])/,
];
const SECRET_SECTION = new RegExp(
  `<\\w+(?=\\s)[^<>]*(${SECRET_ATTRIBUTES.map(({ source }) => source).join('|')})`,
  'i',
);
/** Obsidian hides whatever stands between pairs of percent signs. */
const OBSIDIAN_COMMENT = /%%[^%]*(?:%[^%]+)*%%/g;

export function hasSecretSection(text: string): boolean {
  return SECRET_SECTION.test(text) || text.search(OBSIDIAN_COMMENT) >= 0;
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
  const html = hasSecret ? typed.replace(OBSIDIAN_COMMENT, '') : typed.replace(OTHER_BRACKET, '&lt;');
  const parser: Parser = new Parser({
    onopentag(tag) {
      const isSecret = hasSecret && hasSecretSection(html.slice(parser.startIndex, parser.endIndex + 1));
      open.push(open.at(-1) === true || UNREAD.includes(tag) || isSecret);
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
