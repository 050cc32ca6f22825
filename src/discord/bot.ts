import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIApplication,
  type APIInteraction,
  type Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  REST,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { CommandList } from '../slash/command.js';
import type { Dispatcher } from '../slash/dispatch.js';
import { codeOf, Refusal } from '../text/refusal.js';
import { Delivery } from './delivery.js';
import { causeOf, withBackOff } from './faults.js';
import { gatewayClient } from './gateway.js';
import { inviteLink, registrationOf } from './registration.js';
import { requestOf } from './requests.js';

interface Setup {
  readonly token: string;
  readonly api?: string;
  readonly commands: CommandList;
  readonly dispatcher: Dispatcher;
  readonly log: Logger;
  readonly stop: AbortSignal;
  onReady(invite: string, shards: number): void;
}

const CLOSE_MS = 2000;
const FINISH_MS = 20_000;

function rejectedToken(): Refusal {
  return new Refusal(
    'Discord rejected DISCORD_TOKEN: it is wrong, or has been reset or revoked.\n' +
      'Get a new one with Reset Token on the Bot page at https://discord.com/developers/applications, and put it in .env.',
  );
}

function startFailure(error: unknown): unknown {
  if (!(error instanceof DiscordAPIError)) return error;
  if (error.status === 401) return rejectedToken();
  return new Refusal(
    `Discord refused to start the bot (${causeOf(error)}). Check DISCORD_TOKEN, and DISCORD_API_URL if it is set.`,
  );
}

async function answer(interaction: APIInteraction, rest: REST, { dispatcher, log }: Setup): Promise<void> {
  try {
    const request = requestOf(interaction);
    if (!request) return;
    const delivery = new Delivery(rest, log, interaction);
    if (dispatcher.defers(request)) await delivery.defer();
    await delivery.send(await dispatcher.answer(request));
  } catch (error) {
    log.warn({ interaction: interaction.id, cause: causeOf(error) }, 'A reply could not be delivered');
  }
}

/** Runs until `stop`, or until Discord ends it for good, which is a refusal. Replies in flight finish either way. */
export async function runBot(setup: Setup): Promise<void> {
  const { token, api, commands, log, stop } = setup;
  // discord.js would retry at once; `withBackOff` waits.
  const restOptions = { retries: 0, ...(api && { api }) };
  const rest = new REST(restOptions).setToken(token);
  const inFlight = new Set<Promise<void>>();
  let client: Client | undefined;

  const untilReached = <T>(call: () => Promise<T>): Promise<T> =>
    withBackOff(call, {
      firstMs: 500,
      tries: Number.POSITIVE_INFINITY,
      onRetry: (cause, waitMs) => log.warn({ cause }, `Discord cannot be reached. Trying again in ${waitMs / 1000} s`),
    });

  async function start(fail: (error: unknown) => void): Promise<void> {
    // discord.js leaves responses untyped; this is the route's documented body.
    const application = (await untilReached(() => rest.get(Routes.currentApplication()))) as APIApplication;
    const body = registrationOf(commands, application);
    const registered = untilReached(() => rest.put(Routes.applicationCommands(application.id), { body }));

    // A failed login destroys its client, so each try makes a new one.
    const connected = untilReached(async () => {
      client = gatewayClient(restOptions, {
        interaction(interaction) {
          const answering = answer(interaction, rest, setup).finally(() => inFlight.delete(answering));
          inFlight.add(answering);
        },
        ready: (shards) => void registered.then(() => setup.onReady(inviteLink(application), shards), fail),
        closed(code) {
          const other = new Refusal(
            `Discord closed the connection for good (code ${code}). Upgrade Pedhétl and start it again.`,
          );
          fail(code === GatewayCloseCodes.AuthenticationFailed ? rejectedToken() : other);
        },
        trouble: (error) => log.warn({ cause: causeOf(error) }, 'The gateway connection had trouble'),
      });
      await client.login(token).catch((error: unknown) => {
        if (codeOf(error) !== DiscordjsErrorCodes.TokenInvalid) throw error;
        fail(rejectedToken());
      });
    });
    await Promise.all([registered, connected]);
  }

  try {
    await new Promise((resolve, reject) => {
      if (stop.aborted) resolve(undefined);
      stop.addEventListener('abort', resolve);
      const fail = (error: unknown): void => reject(startFailure(error));
      start(fail).catch(fail);
    });
  } finally {
    await Promise.race([client?.destroy(), sleep(CLOSE_MS)]);
    await Promise.race([Promise.all(inFlight), sleep(FINISH_MS)]);
  }
}
