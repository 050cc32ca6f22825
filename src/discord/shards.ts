// Keeps each shard connected. discord.js would redial twice a second, and Discord resets the token of a bot that
// logs in a thousand times a day, so each connection here is used once and the redialling is ours.

import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGatewayBotInfo,
  type APIInteraction,
  GatewayDispatchEvents,
  type GatewaySendPayload,
  type IContextFetchingStrategy,
  managerToFetchingStrategyOptions,
  WebSocketShardDestroyRecovery as Recovery,
  type WebSocketOptions,
  type WebSocketShardDestroyOptions,
  WebSocketShardStatus,
} from 'discord.js';
import { SPARE_LOGINS } from './setup-faults.js';

// discord.js does not export these two, and an `import` would load a second copy of their package.
const { WebSocketShard, WebSocketShardEvents }: typeof import('@discordjs/ws') = createRequire(import.meta.url)(
  '@discordjs/ws',
);

export interface ShardEvents {
  interaction(interaction: APIInteraction): void;
  trouble(error: unknown): void;
  waiting(cause: string, seconds: number): void;
  connected(shard: number): void;
  dropped(shard: number): void;
}

type Manager = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

const FIRST_WAIT_MS = 400;
const GROWTH = 1.6;
/** With this longest wait between attempts, a gateway that keeps failing uses at most 720 logins a day. */
const LONGEST_WAIT_MS = 120_000;
/** Once a connection has lasted this long, the count of failures starts again from zero. */
const STEADY_MS = 120_000;
const BETWEEN_LOGINS_MS = 5100;
const RESUMABLE = 4200;
const FORWARDED = [
  WebSocketShardEvents.Ready,
  WebSocketShardEvents.Resumed,
  WebSocketShardEvents.Hello,
  WebSocketShardEvents.Closed,
  WebSocketShardEvents.Error,
];

/** Waits until the bot can log in and still have `SPARE_LOGINS` of the day's logins left. */
export async function waitForSpareLogins(
  ask: () => Promise<APIGatewayBotInfo>,
  needed: (info: APIGatewayBotInfo) => number,
  onWait: (seconds: number) => void,
): Promise<void> {
  for (let info = await ask(); info.session_start_limit.remaining < needed(info) + SPARE_LOGINS; info = await ask()) {
    const waitMs = Math.max(1000, info.session_start_limit.reset_after);
    onWait(Math.ceil(waitMs / 1000));
    await sleep(waitMs);
  }
}

/** A shard that never reconnects by itself. When it ends, it tells its owner how to recover. */
class SingleUseShard extends WebSocketShard {
  isOver: boolean = false;
  onEnd: (recovery?: Recovery) => void = () => {};

  override async destroy({ recover, code, reason }: WebSocketShardDestroyOptions = {}): Promise<void> {
    if (this.isOver) return;
    this.isOver = true;
    this.onEnd(recover);
    // Destroying a socket that is still connecting would remove its error listener, and its failure would then crash
    // the process.
    if (recover === undefined && code === 1000 && this.status === WebSocketShardStatus.Connecting) return;
    await super.destroy({ code: code ?? (recover === Recovery.Resume ? RESUMABLE : undefined), reason });
  }
}

export class ReconnectingShards {
  private ids: readonly number[] = [];
  private readonly connections: Map<number, SingleUseShard> = new Map();
  /** For each of Discord's login buckets, the time at which it is next free. */
  private readonly nextLogin: Map<number, number> = new Map();
  private stopping: AbortController = new AbortController();

  constructor(
    private readonly manager: Manager,
    private readonly on: ShardEvents,
  ) {}

  spawn(ids: number[]): void {
    this.ids = ids;
    this.stopping = new AbortController();
  }

  async connect(): Promise<void> {
    const options = await managerToFetchingStrategyOptions(this.manager);
    const { signal } = this.stopping;
    for (const id of this.ids)
      this.keepConnected(id, options, signal).catch((error: unknown) => signal.aborted || this.on.trouble(error));
  }

  async destroy(options?: WebSocketShardDestroyOptions): Promise<void> {
    this.stopping.abort();
    await Promise.all(Array.from(this.connections.values(), (connection) => connection.destroy(options)));
  }

  async send(id: number, payload: GatewaySendPayload): Promise<void> {
    await this.connections.get(id)?.send(payload);
  }

  /** The interface requires this method, but the client never calls it, since it follows the shards' events instead. */
  fetchStatus(): never {
    throw new Error('Shard status is kept by the client');
  }

  private async keepConnected(
    id: number,
    options: IContextFetchingStrategy['options'],
    signal: AbortSignal,
  ): Promise<void> {
    for (let failures = 0; ; failures++) {
      const began = performance.now();
      const recovery = await this.dial(id, options);
      this.on.dropped(id);
      if (recovery === undefined) return;
      if (performance.now() - began > STEADY_MS) failures = 0;
      const waitMs = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * GROWTH ** failures) * (0.75 + Math.random() / 2);
      if (failures > 0) this.on.waiting('The gateway keeps dropping', Math.ceil(waitMs / 1000));
      await sleep(waitMs, undefined, { signal });
      if (recovery === Recovery.Resume && (await this.manager.options.retrieveSessionInfo(id))) continue;
      await this.manager.options.updateSessionInfo(id, null);
      const ask = (): Promise<APIGatewayBotInfo> => this.manager.fetchGatewayInformation(true);
      await waitForSpareLogins(
        ask,
        () => 1,
        (seconds) => this.on.waiting('The day’s logins are spent', seconds),
      ).catch(this.on.trouble);
      signal.throwIfAborted();
    }
  }

  /**
   * Connects one shard. It resolves when the connection ends, with how to recover, or with undefined if it should stay
   * closed.
   */
  private dial(id: number, options: IContextFetchingStrategy['options']): Promise<Recovery | undefined> {
    const { retrieveSessionInfo, updateSessionInfo } = this.manager.options;
    const connection: SingleUseShard = new SingleUseShard(
      {
        options,
        retrieveSessionInfo,
        // A connection that has ended must not clear the session, because the next connection resumes it.
        updateSessionInfo: (shard, session) => (connection.isOver ? undefined : updateSessionInfo(shard, session)),
        waitForIdentify: (shard, signal) =>
          this.takeLogin(shard % options.gatewayInformation.session_start_limit.max_concurrency, signal),
      },
      id,
    );
    this.connections.set(id, connection);
    const client: NodeJS.EventEmitter = this.manager;
    for (const event of FORWARDED)
      connection.on(event, (payload?: object) => client.emit(event, { ...payload, shardId: id }));
    connection.on(WebSocketShardEvents.Ready, () => this.on.connected(id));
    connection.on(WebSocketShardEvents.Resumed, () => this.on.connected(id));
    connection.on(WebSocketShardEvents.Dispatch, ({ data }) => {
      // Interactions bypass the discord.js client, which would build objects for them that nothing here reads.
      if (data.t === GatewayDispatchEvents.InteractionCreate) this.on.interaction(data.d);
      else client.emit(WebSocketShardEvents.Dispatch, { data, shardId: id });
    });
    return new Promise((resolve) => {
      connection.onEnd = resolve;
      // A failure to connect also calls `onEnd`, so the rejection can be ignored.
      connection.connect().catch(() => {});
    });
  }

  private async takeLogin(bucket: number, signal: AbortSignal): Promise<void> {
    const waitMs = (): number => (this.nextLogin.get(bucket) ?? 0) - performance.now();
    while (waitMs() > 0) await sleep(waitMs(), undefined, { signal });
    this.nextLogin.set(bucket, performance.now() + BETWEEN_LOGINS_MS);
  }
}
