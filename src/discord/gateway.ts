import {
  type APIInteraction,
  Client,
  Events,
  GatewayDispatchEvents,
  Options,
  type RESTOptions,
  SimpleShardingStrategy,
} from 'discord.js';

export interface GatewayEvents {
  interaction(interaction: APIInteraction): void;
  ready(shards: number): void;
  /** Discord closed a shard with a code that rules out reconnecting. */
  closed(code: number): void;
  trouble(error: unknown): void;
}

/** A shard whose first handshake fails reconnects by itself, so giving up on it would leave it running unheard. */
class PersistentShards extends SimpleShardingStrategy {
  override async connect(): Promise<void> {
    await super.connect().catch(() => {});
  }
}

/** A client that keeps nothing: interactions need no intents, and bring all that the game reads. */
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
    ws: { buildStrategy: (manager) => new PersistentShards(manager) },
  });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, on.interaction);
  client.once(Events.ClientReady, () => on.ready(client.ws.shards.size));
  client.on(Events.ShardDisconnect, ({ code }) => on.closed(code));
  client.on(Events.ShardError, on.trouble);
  client.on(Events.Error, on.trouble);
  return client;
}
