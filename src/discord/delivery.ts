// Gets one interaction's reply to Discord, whatever Discord says on the way.
import { createHash } from 'node:crypto';
import {
  type APIInteraction,
  RESTJSONErrorCodes as Code,
  MessageFlags,
  type RawFile,
  type REST,
  InteractionResponseType as Response,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Message, Reply } from '../replies/kit/reply.js';
import { causeOf, hasCode, withBackOff } from './faults.js';
import { modalOf, type Payload, payloadOf } from './payloads.js';

// These tries outlast Discord's three seconds, so a lost reply ends as 10062 and can be posted instead.
const BACK_OFF = { firstMs: 100, tries: 7 };
const NONCE_LENGTH = 25;

export class Delivery {
  private isDeferred: boolean = false;

  constructor(
    private readonly rest: REST,
    private readonly log: Logger,
    private readonly interaction: APIInteraction,
  ) {}

  async defer(): Promise<void> {
    await this.callback(Response.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    this.isDeferred = true;
  }

  async send(reply: Reply): Promise<void> {
    if (reply.kind === 'form') {
      await this.callback(Response.Modal, modalOf(reply));
    } else if (reply.kind === 'choices') {
      await this.callback(Response.ApplicationCommandAutocompleteResult, { choices: reply.choices });
    } else {
      await this.sendMessage(reply);
    }
  }

  private async sendMessage(message: Message): Promise<void> {
    // Whoever acted on it edits the same placeholder, and has the real answer.
    if (this.isDeferred && message.repeat) return;
    const { followUp } = message;
    try {
      await this.respond(message);
    } catch (error) {
      if (hasCode(error, Code.UnknownInteraction)) return this.postLate(message, followUp);
      if (!hasCode(error, Code.InvalidFormBodyOrContentType, Code.RequestEntityTooLarge)) {
        // The dice may have arrived all the same, and nobody rolls in secret without a stub.
        if (followUp) await this.followUp(followUp);
        throw error;
      }
      this.log.error({ interaction: this.interaction.id, cause: causeOf(error) }, 'Discord refused a reply');
      const text = `Discord refused my reply. Anything it did still stands: see /history. Id: ${this.interaction.id}`;
      await this.respond({ kind: 'message', text, private: true });
    }
    if (followUp) await this.followUp(followUp);
  }

  private async respond(message: Message): Promise<void> {
    const { application_id: application, token } = this.interaction;
    const { body, files } = await this.payload(message);
    if (this.isDeferred) {
      const route = Routes.webhookMessage(application, token);
      await withBackOff(() => this.rest.patch(route, { body, files, auth: false }), BACK_OFF);
    } else if (message.replaces) {
      await this.callback(Response.UpdateMessage, body, files);
    } else {
      await this.callback(Response.ChannelMessageWithSource, { ...body, flags: flagsOf(message) }, files);
    }
  }

  private async followUp(message: Message): Promise<void> {
    const route = Routes.webhook(this.interaction.application_id, this.interaction.token);
    const { body, files } = await this.payload(message);
    try {
      await withBackOff(
        () => this.rest.post(route, { body: { ...body, flags: flagsOf(message) }, files, auth: false }),
        BACK_OFF,
      );
    } catch (error) {
      if (!hasCode(error, Code.UnknownWebhook, Code.UnknownInteraction, Code.InvalidWebhookToken)) throw error;
      await this.postLate(message);
    }
  }

  private async callback(type: Response, data: object, files?: RawFile[]): Promise<void> {
    const route = Routes.interactionCallback(this.interaction.id, this.interaction.token);
    try {
      await withBackOff(() => this.rest.post(route, { body: { type, data }, files, auth: false }), BACK_OFF);
    } catch (error) {
      // An earlier try, or another process, got a reply there.
      if (!hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
  }

  /** What changed the game stands, so the table hears of it as an ordinary message. Nothing private is ever posted. */
  private async postLate(...messages: readonly (Message | undefined)[]): Promise<void> {
    const { id, channel } = this.interaction;
    this.log.warn({ interaction: id }, 'A reply was too late for Discord');
    const news = messages.find((message) => message?.news && !message.private);
    if (!news || !channel) return;
    // The nonce makes a retry harmless. It is hashed because a secret cast's id would give its dice away.
    const nonce = createHash('sha256').update(id).digest('hex').slice(0, NONCE_LENGTH);
    const { body } = await this.payload(news);
    const route = Routes.channelMessages(channel.id);
    try {
      await withBackOff(() => this.rest.post(route, { body: { ...body, nonce, enforce_nonce: true } }), BACK_OFF);
    } catch (error) {
      if (!hasCode(error, Code.MissingAccess, Code.MissingPermissions)) throw error;
      this.log.warn({ channel: channel.id }, 'Posting it takes View Channel, Send Messages and Embed Links there');
    }
  }

  private async payload(message: Message): Promise<Payload> {
    const png = await message.picture?.png().catch((error: unknown) => {
      this.log.error({ interaction: this.interaction.id, cause: causeOf(error) }, 'A chart could not be drawn');
      return undefined;
    });
    return payloadOf(message, png, this.interaction.attachment_size_limit);
  }
}

function flagsOf(message: Message): MessageFlags | undefined {
  return message.private ? MessageFlags.Ephemeral : undefined;
}
