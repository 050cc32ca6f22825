// discord.js gives all of a client's requests one timeout, so there is a client for each kind of wait.

import { REST, type RESTOptions } from 'discord.js';

/** Short enough to send a callback three times within Discord's three seconds. */
const PROMPT_MS = 1000;
/** Enough for two files of 10 MiB at 300 kbit/s, and within the 15 minutes that an interaction's token lasts. */
const UPLOAD_MS = 10 * 60_000;
const SWEEP_MS = 60_000;

export interface Clients {
  /** For the bot's own routes. The rest are for an interaction's, which Discord does not count toward its rate limit. */
  readonly rest: REST;
  readonly prompt: REST;
  readonly replies: REST;
  readonly uploads: REST;
}

export function clientsOf(options: Partial<RESTOptions>, token: string): Clients {
  // Each keeps a queue for each interaction's token, which is of no use once the reply has gone.
  const forReplies = { ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY, handlerSweepInterval: SWEEP_MS };
  return {
    rest: new REST(options).setToken(token),
    prompt: new REST({ ...forReplies, timeout: PROMPT_MS }),
    replies: new REST(forReplies),
    uploads: new REST({ ...forReplies, timeout: UPLOAD_MS }),
  };
}
