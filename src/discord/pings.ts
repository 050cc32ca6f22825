// Keeps one interaction from pinging anyone twice. A request that times out or gets a 5xx may still have been posted.

import { DiscordAPIError } from 'discord.js';
import type { SendRoute } from './sending.js';

export class PingGuard {
  /** Identifies the first try that may have pinged without Discord confirming it. */
  private unconfirmed: string | symbol | undefined;

  /** Wraps a route. Discord treats all tries that share a `key` as one message, so those keep their pings. */
  guard(route: SendRoute, key?: string): SendRoute {
    return async (payload) => {
      if (!payload.body.allowed_mentions?.users?.length) return route(payload);
      const thisTry = key ?? Symbol('follow-up');
      const mayPing = (this.unconfirmed ?? thisTry) === thisTry;
      try {
        return await route(
          mayPing ? payload : { ...payload, body: { ...payload.body, allowed_mentions: { parse: [] } } },
        );
      } catch (error) {
        if (!(error instanceof DiscordAPIError)) this.unconfirmed ??= thisTry;
        throw error;
      }
    };
  }
}
