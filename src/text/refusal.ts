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
export function refusingAt<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;
  }
}

export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The code on a system's or a driver's error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
