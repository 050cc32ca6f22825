// Cuts text to the lengths that Discord and a phone allow.

/**
 * Returns a position at or just before `at` where text can be split without breaking an emoji or a backslash escape.
 */
function safeCut(text: string, at: number): number {
  let backslashes = 0;
  while (text[at - 1 - backslashes] === '\\') backslashes++;
  return backslashes % 2 === 1 || /[\ud800-\udbff]/.test(text[at - 1] ?? '') ? at - 1 : at;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, safeCut(text, Math.max(0, length - 1)))}…`;
}

/** Returns the start of a text on one line, ending in "…" if it had to be shortened. */
export function excerpt(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length <= length ? line : clip(line, length).replace(/(<[^\s>]*|(?<=\S{20}.*)\s\S{0,15})…$/, '…');
}

/**
 * Splits text into parts of at most `length` characters, at a line break if one is near and otherwise between words.
 * The first part may have its own limit, `first`.
 */
export function splitToFit(text: string, length: number, first: number = length): string[] {
  const parts: string[] = [];
  for (let rest = text.trim(), space = first; rest; space = length) {
    const natural = [rest.lastIndexOf('\n', space), rest.lastIndexOf(' ', space)].find((at) => at > space * 0.8);
    const cut = rest.length <= space ? rest.length : (natural ?? safeCut(rest, space));
    parts.push(rest.slice(0, cut));
    rest = rest.slice(cut).trim();
  }
  return parts;
}

/** Returns as many of the first lines as fit in `space` characters, and always at least one. */
export function firstLines(lines: readonly string[], space: number): string[] {
  let length = -1;
  return lines.filter((line, index) => {
    length += line.length + 1;
    return index === 0 || length <= space;
  });
}
