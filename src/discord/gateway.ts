import { Client, Events, Options, type RESTOptions } from 'discord.js';
import type { ShardEvents } from './shards.js';
import { ReconnectingShards } from './shards.js';

export interface GatewayEvents extends ShardEvents {
  ready(shards: number): void;
  /** Called when Discord closes a shard with a code that rules out reconnecting. */
  closed(code: number): void;
}

/** Creates a client with no intents and no caches, since an interaction brings everything that the game reads. */
export function gatewayClient(rest: Partial<RESTOptions>, on: GatewayEvents): Client {
  const client = new Client({
    intents: [],
    shards: 'auto',
    rest,
    makeCache: Options.cacheWithLimits({
      UserManager: 0,
      GuildMemberManager: 0,
      MessageManager: 0,
      EntitlementManager: 0,
    }),
    ws: { buildStrategy: (manager) => new ReconnectingShards(manager, on) },
  });
  client.once(Events.ClientReady, () => on.ready(client.ws.shards.size));
  client.on(Events.ShardDisconnect, ({ code }) => on.closed(code));
  client.on(Events.ShardError, on.trouble);
  client.on(Events.Error, on.trouble);
  return client;
}
