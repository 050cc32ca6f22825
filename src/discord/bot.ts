import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIApplication,
  type APIGatewayBotInfo,
  type APIInteraction,
  type Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { withFollowUps } from '../replies/kit/reply.js';
import type { CommandList } from '../slash/dispatch/command.js';
import type { Dispatcher } from '../slash/dispatch/dispatch.js';
import type { Request } from '../slash/dispatch/request.js';
import type { MessageEditor } from '../slash/live-messages/live-messages.js';
import { sentAt } from '../slash/live-messages/live-messages.js';
import type { EditScheduler } from '../slash/live-messages/scheduler.js';
import { codeOf, Refusal } from '../text/refusal.js';
import { clientsOf } from './clients.js';
import { Delivery } from './delivery.js';
import { causeOf, withBackOff } from './faults.js';
import { gatewayClient } from './gateway.js';
import { inviteLink, registrationOf } from './registration.js';
import { requestOf } from './requests.js';
import { roleLookup } from './roles.js';
import { messageEditor, privateEditor } from './sending.js';
import { ENDPOINT_IS_SET, rejectedToken, startFailure } from './setup-faults.js';
import { waitForSpareLogins } from './shards.js';

interface Setup {
  readonly token: string;
  readonly api?: string;
  readonly commands: CommandList;
  readonly dispatcher: Dispatcher;
  readonly scheduleEdits: (edit: MessageEditor) => EditScheduler;
  readonly log: Logger;
  readonly stop: AbortSignal;
  onReady(invite: string, shards: number): void;
  /** Called whenever a shard drops or reconnects, with whether all shards are now connected. */
  onGateway(isWhole: boolean): void;
}

const CLOSE_MS = 2000;
const FINISH_MS = 25_000;

/**
 * Runs the bot until `stop` aborts. If Discord closes the connection for good, it throws a refusal. Replies in flight
 * finish either way.
 */
export async function runBot(setup: Setup): Promise<void> {
  const { token, api, commands, dispatcher, log, stop } = setup;
  // discord.js's own retries come with no delay, so they are off and `withBackOff` retries instead.
  const restOptions = { retries: 0, ...(api && { api }) };
  const clients = clientsOf(restOptions, token);
  const { rest } = clients;
  const edits = setup.scheduleEdits(messageEditor(rest));
  const rolesOf = roleLookup(rest);
  const inFlight = new Set<Promise<void>>();
  let client: Client | undefined;
  const droppedShards = new Set<number>();

  const waiting = (cause: string, seconds: number): void => log.warn(`${cause}. Trying again in ${seconds} s`);
  const untilReached = <T>(call: () => Promise<T>): Promise<T> =>
    withBackOff(call, {
      minTimeout: 500,
      maxTimeout: 60_000,
      retries: Number.POSITIVE_INFINITY,
      onFailedAttempt({ error, attemptNumber }) {
        if (error instanceof DiscordAPIError) return;
        waiting(`Discord cannot be reached (${causeOf(error)})`, Math.min(60, 2 ** (attemptNumber - 2)));
      },
    });

  async function answer(interaction: APIInteraction): Promise<void> {
    const warn = (error: unknown): void =>
      log.warn({ interaction: interaction.id, cause: causeOf(error) }, 'A reply could not be delivered');
    try {
      const request = requestOf(interaction, rolesOf);
      if (!request) return;
      const delivery = new Delivery(clients, log, interaction, async (entries, isMissed) => {
        if (entries.length > 0) await dispatcher.noteMissed(request.seat, entries, isMissed).catch(warn);
      });
      const post: Request['post'] = async (place, message, isPlain) => {
        const posted = await delivery.post(place.channel, message, isPlain);
        if (posted) await edits.sent(sentAt(place, request), message, { findId: async () => posted.id }).catch(warn);
        return posted !== undefined;
      };
      const reply = await dispatcher.answer({ post, ...request }, (how) => delivery.defer(how));
      if (reply.kind === 'message') edits.aboutToSend(request, reply);
      await delivery.send(reply);
      if (reply.kind !== 'message') return;
      for (const [index, message] of withFollowUps(reply).entries())
        await edits.sent(request, message, {
          findId: () => delivery.findMessageId(index),
          privateEditor: (id) => privateEditor(clients.replies, interaction, index === 0 ? undefined : id),
        });
    } catch (error) {
      warn(error);
    }
  }

  async function start(fail: (error: unknown) => void): Promise<void> {
    // discord.js leaves responses untyped; these are the routes' documented bodies.
    const application = (await untilReached(() => rest.get(Routes.currentApplication()))) as APIApplication;
    const body = registrationOf(commands);
    if (application.interactions_endpoint_url) log.warn(ENDPOINT_IS_SET);
    const registered = untilReached(() => rest.put(Routes.applicationCommands(application.id), { body }));

    // A failed login destroys its client, so each try makes a new one.
    const connected = untilReached(async () => {
      await waitForSpareLogins(
        () => rest.get(Routes.gatewayBot()) as Promise<APIGatewayBotInfo>,
        ({ shards }) => shards,
        (seconds) => waiting('The day’s logins are spent', seconds),
      );
      client = gatewayClient(restOptions, {
        waiting,
        dropped(shard) {
          if (!droppedShards.has(shard) && !stop.aborted) log.info({ shard }, 'The gateway dropped');
          droppedShards.add(shard);
          setup.onGateway(false);
        },
        connected(shard) {
          if (droppedShards.delete(shard)) log.info({ shard }, 'Reconnected to the gateway');
          setup.onGateway(droppedShards.size === 0);
        },
        interaction(interaction) {
          const answering = answer(interaction).finally(() => inFlight.delete(answering));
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
    edits.stop();
    await Promise.race([client?.destroy(), sleep(CLOSE_MS)]);
    await Promise.race([Promise.all(inFlight), sleep(FINISH_MS)]);
  }
}
