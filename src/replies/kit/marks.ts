// Users' words are marked wherever a reply holds them, so that any reply can be sent again without them when a
// server's filter blocks it. The marks are control characters, which users' own text never has.
const [OPEN, CLOSE] = ['\x02', '\x03'];
const MARK = new RegExp(`[${OPEN}${CLOSE}]`, 'g');
// The closing mark is optional, because shortening a text may have removed it.
const MARKED = new RegExp(`${OPEN}[^${CLOSE}]*${CLOSE}?`, 'g');

/** Unicode's blocks for Hebrew, Arabic and the other scripts that run from right to left. */
export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function markUserText(text: string): string {
  return text && OPEN + text + CLOSE;
}

/**
 * Wraps right-to-left text in Unicode isolates, so that it does not reorder the figures beside it. Each line is wrapped
 * separately, because an isolate ends with its line and a quotation's `>` must come first.
 */
export function isolateRightToLeft(text: string): string {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  return text.replace(/^(> )?(.+)$/gm, (line, quoted: string = '', words: string) =>
    RIGHT_TO_LEFT.test(words) ? `${quoted}\u2068${words}\u2069` : line,
  );
}

/** Removes the marks around users' text, for the terminal or for text that will be parsed again. */
export function unmarked(text: string): string {
  return text.replace(MARK, '');
}

export function withUserText(text: string): string {
  return unmarked(text.replace(MARKED, isolateRightToLeft));
}

export function withoutUserText(text: string): string {
  return unmarked(text.replace(MARKED, '…'));
}

/** Applies `reword` to the bot's own words in a text, and leaves users' words as they are. */
export function rewordOutsideUserText(text: string, reword: (ours: string) => string): string {
  return text
    .split(new RegExp(`(${MARKED.source})`))
    .map((part, index) => (index % 2 ? part : reword(part)))
    .join('');
}

/** Repairs the marks after a text was split into parts, since a split may fall in the middle of a user's words. */
export function reopenMarks(parts: readonly string[]): string[] {
  let isInside = false;
  return parts.map((part) => {
    const marked = isInside ? OPEN + part : part;
    isInside = marked.lastIndexOf(OPEN) > marked.lastIndexOf(CLOSE);
    return marked;
  });
}
