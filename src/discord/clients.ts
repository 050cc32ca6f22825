// discord.js gives all of a client's requests one timeout, so there is a client for each kind of wait.

import { REST, type RESTOptions } from 'discord.js';

/** This timeout is short enough to try a callback three times within Discord's three seconds. */
const PROMPT_MS = 1000;
/**
 * This timeout allows two files of 10 MiB at 300 kbit/s, and is within the 15 minutes that an interaction's token
 * lasts.
 */
const UPLOAD_MS = 10 * 60_000;
const SWEEP_MS = 60_000;

export interface DiscordClients {
  /**
   * This client uses the bot's token. The other three answer interactions, which Discord does not count toward the rate
   * limit.
   */
  readonly rest: REST;
  readonly prompt: REST;
  readonly replies: REST;
  readonly uploads: REST;
}

export function clientsOf(options: Partial<RESTOptions>, token: string): DiscordClients {
  // These clients keep a queue for each interaction's token, so they are swept often to free those that are finished.
  const forReplies = { ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY, handlerSweepInterval: SWEEP_MS };
  return {
    rest: new REST(options).setToken(token),
    prompt: new REST({ ...forReplies, timeout: PROMPT_MS }),
    replies: new REST(forReplies),
    uploads: new REST({ ...forReplies, timeout: UPLOAD_MS }),
  };
}
