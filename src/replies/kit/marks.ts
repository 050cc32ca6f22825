// Users' words are marked wherever a reply holds them, so that any reply can be sent again without them when a
// server's filter blocks it. The marks are control characters, which users' own text never has.
const [OPEN, CLOSE] = ['\x02', '\x03'];
const MARK = new RegExp(`[${OPEN}${CLOSE}]`, 'g');
// A cut may have taken the closing mark.
const MARKED = new RegExp(`${OPEN}[^${CLOSE}]*${CLOSE}?`, 'g');

export function markUserText(text: string): string {
  return text && OPEN + text + CLOSE;
}

export function withUserText(text: string): string {
  return text.replace(MARK, '');
}

export function withoutUserText(text: string): string {
  return withUserText(text.replace(MARKED, '…'));
}
