import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError } from 'discord.js';

export function hasCode(error: unknown, ...codes: readonly number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** For logs. The error itself holds the request, and with it an interaction's token and players' text. */
export function causeOf(error: unknown): string {
  if (error instanceof DiscordAPIError) return `${error.status} ${error.code}: ${error.message}`;
  return error instanceof Error ? error.message || error.name : String(error);
}

interface BackOff {
  readonly firstMs: number;
  readonly tries: number;
  readonly onRetry?: (cause: string, waitMs: number) => void;
}

const LONGEST_WAIT_MS = 60_000;

/** Retries a 5xx or a network fault, waiting twice as long each time. A 4xx is final; discord.js waits out a 429 itself. */
export async function withBackOff<T>(call: () => Promise<T>, { firstMs, tries, onRetry }: BackOff): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (error instanceof DiscordAPIError || attempt >= tries) throw error;
      const waitMs = Math.min(LONGEST_WAIT_MS, firstMs * 2 ** (attempt - 1));
      onRetry?.(causeOf(error), waitMs);
      await sleep(waitMs);
    }
  }
}
