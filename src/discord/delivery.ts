// Delivers one interaction's reply to Discord, and falls back on other routes when one fails.

import { createHash } from 'node:crypto';
import {
  type APIInteraction,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  MessageFlags,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  InteractionResponseType as Response,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { inPlainText } from '../replies/kit/plain.js';
import type { Message, Reply } from '../replies/kit/reply.js';
import { withFollowUps } from '../replies/kit/reply.js';
import type { Deferral } from '../slash/jobs/job-runner.js';
import type { DiscordClients } from './clients.js';
import { causeOf, hasCode, isBlockedText, withBackOff } from './faults.js';
import { modalOf } from './modals.js';
import type { MessagePayload } from './payloads.js';
import { PingGuard } from './pings.js';
import { botRightsOf } from './requests.js';
import { type SendRoute, sendWithFallbacks, TOKEN_MS } from './sending.js';

/** These retries span the three seconds that Discord allows for a first response. */
const FOR_THREE_SECONDS = { minTimeout: 100, retries: 5 };
const FOR_HALF_A_MINUTE = { minTimeout: 250, maxTimeout: 3000, retries: 12, randomize: true, maxRetryTime: TOKEN_MS };
/**
 * This many callbacks use the short timeout. Later ones use the normal timeout, in case the connection is only slow.
 */
const PROMPT_TRIES = 2;
const NONCE_LENGTH = 25;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/**
 * Called with true when a message about these entries fails to arrive, and with false if a fallback then delivers it.
 */
type OnMissed = (entries: readonly number[], isMissed: boolean) => Promise<void>;

export class Delivery {
  /** Discord's message ids for the reply and then each follow-up. */
  private readonly messageIds: (string | undefined)[] = [];
  private deferral: Deferral | undefined;
  /** Whether the interaction's token can still carry follow-ups. */
  private isOpen: boolean = true;
  private callbacks: number = 0;
  /** True if Discord says that the interaction was already answered, by an earlier try or by another process. */
  private wasAnswered: boolean = false;
  private readonly pings: PingGuard = new PingGuard();

  constructor(
    private readonly clients: DiscordClients,
    private readonly log: Logger,
    private readonly interaction: APIInteraction,
    private readonly onMissed: OnMissed,
  ) {}

  async defer(how: Deferral): Promise<void> {
    const type = how.replaces ? Response.DeferredMessageUpdate : Response.DeferredChannelMessageWithSource;
    const data = how.replaces ? undefined : { flags: flagsOf(how) };
    this.deferral = how;
    await withBackOff(() => this.callback(type, data), FOR_THREE_SECONDS).catch((error: unknown) => {
      if (!how.isCommitted) throw error;
    });
  }

  async send(reply: Reply): Promise<void> {
    if (reply.kind === 'message') return this.sendMessages(reply);
    const [type, data] =
      reply.kind === 'form'
        ? [Response.Modal, modalOf(reply)]
        : [Response.ApplicationCommandAutocompleteResult, { choices: reply.choices }];
    await withBackOff(() => this.callback(type, data), FOR_THREE_SECONDS);
  }

  /**
   * Posts an ordinary channel message. It returns undefined if the message is private or cannot be posted. `index`
   * keeps one request's messages apart.
   */
  async post(
    channel: string,
    message: Message,
    isPlain: boolean,
    index: number = 0,
  ): Promise<{ id?: string } | undefined> {
    if (message.private) return undefined;
    const parts = isPlain ? withFollowUps(inPlainText({ ...message, followUp: undefined })) : [message];
    try {
      const ids: (string | undefined)[] = [];
      for (const [part, each] of parts.entries())
        ids.push(idOf(await sendWithFallbacks(this.posting(channel, `${index}.${part}`), each, FOR_HALF_A_MINUTE)));
      return { id: ids[0] };
    } catch (error) {
      if (message.embed && !isPlain && hasCode(error, Code.MissingPermissions))
        return this.post(channel, message, true, index);
      const lacks = hasCode(error, Code.MissingAccess, Code.MissingPermissions);
      this.warn(
        error,
        lacks ? 'Posting it takes View Channel and Send Messages there' : 'It could not be posted either',
      );
      return undefined;
    }
  }

  /**
   * Returns the message id of the reply (index 0) or of a follow-up. It asks Discord if the callback's answer was lost.
   */
  async findMessageId(index: number): Promise<string | undefined> {
    if (this.messageIds[index] || index > 0 || !this.isOpen) return this.messageIds[index];
    const route = Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
    return idOf(await withBackOff(() => this.clients.replies.get(route, { auth: false }), FOR_THREE_SECONDS));
  }

  private async sendMessages(first: Message): Promise<void> {
    // This interaction was delivered twice. The first handler has the real answer, and will fill in the same
    // placeholder.
    if (this.deferral && first.repeat) return;
    await this.deliver(first, 0, () => this.respond(first));
    if (first.repeat && this.wasAnswered) return;
    for (const [index, message] of withFollowUps(first).entries()) {
      if (index > 0) await this.deliver(message, index, () => this.followUp(message, index));
    }
  }

  /**
   * Runs `send`. If that fails and the message is news of a change to the game, it is posted as an ordinary message
   * instead.
   */
  private async deliver(message: Message, index: number, send: () => Promise<void>): Promise<void> {
    const { tells = [] } = message;
    try {
      return await send();
    } catch (error) {
      this.warn(
        error,
        hasCode(error, Code.UnknownInteraction) ? 'A reply was too late for Discord' : 'Discord did not take a reply',
      );
    }
    await this.onMissed(tells, true);
    const { channel } = this.interaction;
    const isPlain = !botRightsOf(this.interaction).mayEmbed;
    const posted = message.news && channel && (await this.post(channel.id, message, isPlain, index));
    if (!posted) return;
    this.messageIds[index] = posted.id;
    await this.onMissed(tells, false);
  }

  private async respond(message: Message): Promise<void> {
    try {
      await this.respondWith(message);
    } catch (error) {
      this.isOpen = false;
      if (isBlockedText(error) || hasCode(error, Code.InvalidFormBodyOrContentType)) {
        const text = `Discord refused my reply. Anything it did still stands: see /history. Id: ${this.interaction.id}`;
        await this.respondWith({ kind: 'message', text, private: true });
        this.isOpen = true;
      } else if (!this.deferral && !(error instanceof DiscordAPIError)) {
        // One of the failed callbacks may have arrived after all. If so, editing the reply succeeds and nothing is
        // posted twice.
        await sendWithFallbacks(this.editing(), message, FOR_THREE_SECONDS);
        this.isOpen = true;
        return;
      }
      throw error;
    }
  }

  private async respondWith(message: Message): Promise<void> {
    if (this.deferral) {
      // A refusal does not take the place of the message whose button was pressed.
      const standsApart = this.deferral.replaces && !message.replaces;
      await sendWithFallbacks(standsApart ? this.followingUp(message) : this.editing(), message, FOR_HALF_A_MINUTE);
      if (message.replaces) this.messageIds[0] = this.interaction.message?.id;
    } else if (message.replaces) {
      await sendWithFallbacks(
        ({ body, files }) => this.callback(Response.UpdateMessage, body, files),
        message,
        FOR_THREE_SECONDS,
      );
      this.messageIds[0] = this.interaction.message?.id;
    } else {
      const type = Response.ChannelMessageWithSource;
      const route: SendRoute = ({ body, files }) =>
        this.callback(type, { flags: flagsOf(message), ...body }, files, message.live !== undefined);
      await sendWithFallbacks(this.pings.guard(route, 'callback'), message, FOR_THREE_SECONDS);
    }
  }

  private async followUp(message: Message, index: number): Promise<void> {
    // If the reply was lost, a follow-up would fill its placeholder and take on its visibility, which could make a
    // private message public.
    if (!this.isOpen) throw new Error('The reply before it was lost');
    const { channel } = this.interaction;
    // A follow-up takes no nonce, so each retry could post a call again. An ordinary message is posted exactly once.
    const isCall = message.live?.kind === 'call';
    const posted =
      isCall &&
      channel &&
      botRightsOf(this.interaction).mayView &&
      (await this.post(channel.id, message, false, index));
    const backOff = isCall ? { retries: 0 } : FOR_HALF_A_MINUTE;
    this.messageIds[index] = posted
      ? posted.id
      : idOf(await sendWithFallbacks(this.followingUp(message), message, backOff));
  }

  private clientFor(files: MessagePayload['files']): REST {
    return files ? this.clients.uploads : this.clients.replies;
  }

  private posting(channel: string, which: string): SendRoute {
    // The nonce makes a retry harmless. It is hashed to fit Discord's limit on its length.
    const nonce = createHash('sha256')
      .update(`${this.interaction.id}:${channel}:${which}`)
      .digest('hex')
      .slice(0, NONCE_LENGTH);
    const route: SendRoute = ({ body, files }) =>
      this.clients.rest.post(Routes.channelMessages(channel), { body: { ...body, nonce, enforce_nonce: true }, files });
    return this.pings.guard(route, nonce);
  }

  private editing(): SendRoute {
    const route = Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
    return ({ body, files }) => this.clientFor(files).patch(route, { body, files, auth: false });
  }

  private followingUp(message: Message): SendRoute {
    const route = Routes.webhook(this.interaction.application_id, this.interaction.token);
    return this.pings.guard(({ body, files }) =>
      this.clientFor(files).post(route, { body: { ...body, flags: flagsOf(message) }, files, auth: false }),
    );
  }

  private async callback(
    type: Response,
    data?: object,
    files?: MessagePayload['files'],
    wantsId: boolean = false,
  ): Promise<void> {
    const route = Routes.interactionCallback(this.interaction.id, this.interaction.token);
    try {
      const query = wantsId ? WITH_RESPONSE : undefined;
      const client = this.callbacks++ < PROMPT_TRIES ? this.clients.prompt : this.clients.replies;
      const answer = await client.post(route, { body: { type, data }, files, query, auth: false });
      // discord.js leaves responses untyped; this is the route's documented body.
      if (wantsId)
        this.messageIds[0] = (
          answer as Partial<RESTPostAPIInteractionCallbackWithResponseResult>
        ).resource?.message?.id;
    } catch (error) {
      if (!hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
      this.wasAnswered = true;
    }
  }

  private warn(error: unknown, what: string): void {
    const { id, channel } = this.interaction;
    this.log.warn({ interaction: id, channel: channel?.id, cause: causeOf(error) }, what);
  }
}

function flagsOf(reply: { readonly private?: boolean }): MessageFlags | undefined {
  return reply.private ? MessageFlags.Ephemeral : undefined;
}

/** Returns the id of the message in a response, which discord.js leaves untyped. */
function idOf(answer: unknown): string | undefined {
  return answer instanceof Object && 'id' in answer ? String(answer.id) : undefined;
}
