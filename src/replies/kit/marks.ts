// Users' words are marked wherever a reply holds them, so that any reply can be sent again without them when a server's
// filter blocks it. Dice are marked too, and so is advice that the page or the reply to a tap leaves out. The marks are
// control characters, which users' own text never has.
const [OPEN, CLOSE] = ['\x02', '\x03'];
/** These marks surround advice that makes no sense on the page. */
const [ELSEWHERE, END_ELSEWHERE] = ['\x0e', '\x0f'];
/** These marks surround advice that is only for someone who typed their command. */
const [IF_TYPED, END_IF_TYPED] = ['\x16', '\x17'];
/** One of these marks starts a group of dice, which the page draws, and `END_DICE` ends it. */
const DICE_MARKS = { success: '\x10', miss: '\x11', six: '\x12', pips: '\x13', number: '\x14' } as const;
const END_DICE = '\x15';
const PAGE_MARKS = [ELSEWHERE, END_ELSEWHERE, ...Object.values(DICE_MARKS), END_DICE].join('');
const MARK = new RegExp(`[${OPEN}${CLOSE}${IF_TYPED}${END_IF_TYPED}${PAGE_MARKS}]`, 'g');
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

/** Marks advice about Discord, a terminal or a host, which the page leaves out. */
export function notOnPage(advice: string): string {
  return ELSEWHERE + advice + END_ELSEWHERE;
}

/** Marks advice about a command to type, which is left out of the reply to a tap. */
export function ifTyped(advice: string): string {
  return IF_TYPED + advice + END_IF_TYPED;
}

const TYPED_ADVICE = new RegExp(`${IF_TYPED}[^${END_IF_TYPED}]*${END_IF_TYPED}?`, 'g');

export function withoutTypedAdvice(text: string): string {
  return text.replace(TYPED_ADVICE, '').trimEnd();
}

/** Removes all marks, for the terminal or for text that will be parsed again. */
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

export type DiceKind = keyof typeof DICE_MARKS;

/**
 * Marks the text of some dice, so that the page can draw them. A `number` is one die of any size, and the other kinds
 * are six-sided, with spaces between them.
 */
export function markDice(kind: DiceKind, text: string): string {
  return text && DICE_MARKS[kind] + text + END_DICE;
}

const KINDS_OF_DICE: readonly DiceKind[] = ['success', 'miss', 'six', 'pips', 'number'];
// The closing mark is optional, because shortening a text may have removed it.
const MARKED_DICE = new RegExp(`([${Object.values(DICE_MARKS).join('')}][^${END_DICE}\\n]*)${END_DICE}?`);
const NOT_ON_PAGE = new RegExp(`${ELSEWHERE}[^${END_ELSEWHERE}]*${END_ELSEWHERE}?`, 'g');
const MARK_UNUSED_ON_PAGE = new RegExp(`[${OPEN}${CLOSE}${IF_TYPED}${END_IF_TYPED}]`, 'g');

/** Readies a text for the page. Its dice are still marked, for `splitAtDice` to find. */
export function forPage(text: string): string {
  return text.replace(NOT_ON_PAGE, '').replace(MARKED, isolateRightToLeft).replace(MARK_UNUSED_ON_PAGE, '');
}

/** Splits a text into its groups of dice, which have a `kind`, and the words between them. */
export function splitAtDice(text: string): { kind?: DiceKind; text: string }[] {
  return text.split(MARKED_DICE).map((part) => ({
    kind: KINDS_OF_DICE.find((kind) => part.startsWith(DICE_MARKS[kind])),
    text: unmarked(part),
  }));
}
