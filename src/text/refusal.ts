/** An expected "no". Its message is plain text that names the cause and the fix. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';
}

const QUOTED_LENGTH = 64;

/** Someone's words inside a refusal, cut so that the fix that follows is never crowded out. */
export function quote(text: string): string {
  const characters = Array.from(text.slice(0, QUOTED_LENGTH * 2 + 1));
  return `“${characters.slice(0, QUOTED_LENGTH).join('')}${characters.length > QUOTED_LENGTH ? '…' : ''}”`;
}

/** Runs `read`, and says where its refusal arose. */
export function withRefusalPrefix<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;
  }
}

/** Runs `read`, and on a refusal returns what `instead` makes of it. */
export function unlessRefused<T>(read: () => T): T | undefined;
export function unlessRefused<T, Instead>(read: () => T, instead: (refusal: Refusal) => Instead): T | Instead;
export function unlessRefused<T, Instead>(
  read: () => T,
  instead?: (refusal: Refusal) => Instead,
): T | Instead | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return instead?.(error);
    throw error;
  }
}

/** Reads every item, so that one refusal can name all that are wrong, a line each. */
export function readAll<Item, T>(items: readonly Item[], read: (item: Item) => T[]): T[] {
  const faults = new Set<string>();
  const results = items.flatMap(
    (item) =>
      unlessRefused(
        () => read(item),
        ({ message }) => void faults.add(message),
      ) ?? [],
  );
  if (faults.size > 0) throw new Refusal([...faults].join('\n'));
  return results;
}

/** The code on a system's or a driver's error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
