import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';
import pRetry, { type Options } from 'p-retry';

const UPLOADS_LIMITED = 400_001;

export function hasCode(error: unknown, ...codes: readonly number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/**
 * Describes an error for the log. The error object itself is not logged, because it holds an interaction's token and
 * players' text.
 */
export function causeOf(error: unknown): string {
  if (error instanceof DiscordAPIError) return `${error.status} ${error.code}: ${error.message}`;
  return error instanceof Error ? error.message || error.name : String(error);
}

/** Retries a 5xx or a network fault, waiting twice as long each time. A 4xx is final, and discord.js waits out a 429. */
export async function withBackOff<T>(call: () => Promise<T>, options: Options): Promise<T> {
  try {
    // Setting up p-retry costs a cast about 5% of its time, so it comes in only once the first try has failed.
    return await call();
  } catch (firstError) {
    return pRetry((attempt) => (attempt === 1 ? Promise.reject(firstError) : call()), {
      shouldRetry: ({ error }) => !(error instanceof DiscordAPIError),
      ...options,
    });
  }
}

export function isBlockedText(error: unknown): boolean {
  return hasCode(error, Code.MessageWasBlockedByAutomaticModeration, Code.MessageBlockedByHarmfulLinksFilter);
}

export function isRefusedFile(error: unknown): boolean {
  const isTooLarge = error instanceof DiscordAPIError && error.status === 413;
  return isTooLarge || hasCode(error, UPLOADS_LIMITED, Code.FileUploadedExceedsMaximumSize, Code.RequestEntityTooLarge);
}
