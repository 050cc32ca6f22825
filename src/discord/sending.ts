// Sends or edits one message, leaving out any parts that Discord refuses.

import type { APIInteraction, APIMessage } from 'discord.js';
import { RESTJSONErrorCodes as Code, type REST, Routes } from 'discord.js';
import type { Options } from 'p-retry';
import type { Message } from '../replies/kit/reply.js';
import type { MessageEditor } from '../slash/live-messages/live-messages.js';
import type { EditOutcome, PrivateEditor } from '../slash/live-messages/open-views.js';
import { causeOf, hasCode, isBlockedText, isRefusedFile, withBackOff } from './faults.js';
import { type MessagePayload, type PartsToOmit, payloadOf } from './payloads.js';

/** How long an interaction's token can edit its reply and send follow-ups. */
export const TOKEN_MS = 15 * 60_000;

export type SendRoute = (payload: MessagePayload) => Promise<unknown>;

/**
 * Sends a message. If Discord refuses its text or its files, it is sent again without users' words or without the
 * files.
 */
export async function sendWithFallbacks(
  route: SendRoute,
  message: Message,
  backOff: Options,
  without: PartsToOmit = {},
): Promise<unknown> {
  try {
    return await withBackOff(() => route(payloadOf(message, without)), backOff);
  } catch (error) {
    if (isBlockedText(error) && !without.words)
      return sendWithFallbacks(route, message, backOff, { ...without, words: true });
    const hasFiles = !without.files && Boolean(message.picture?.png ?? message.files?.length);
    const mayBeTheFiles = isRefusedFile(error) || isBlockedText(error) || hasCode(error, Code.MissingPermissions);
    if (hasFiles && mayBeTheFiles) return sendWithFallbacks(route, message, backOff, { ...without, files: true });
    throw error;
  }
}

async function editBy(route: SendRoute, content: Message): Promise<EditOutcome> {
  try {
    // discord.js leaves responses untyped; this is the route's documented body.
    const { embeds } = (await sendWithFallbacks(route, content, { retries: 0 })) as Partial<APIMessage>;
    // Without Embed Links, Discord takes the edit and drops its embed.
    return { kind: content.embed && embeds?.length === 0 ? 'lostEmbed' : 'done' };
  } catch (error) {
    if (content.embed && hasCode(error, Code.MissingPermissions)) return { kind: 'lostEmbed' };
    const isGone = hasCode(
      error,
      Code.UnknownMessage,
      Code.UnknownChannel,
      Code.UnknownWebhook,
      Code.InvalidWebhookToken,
    );
    return { kind: isGone ? 'gone' : 'failed', cause: causeOf(error) };
  }
}

export function messageEditor(rest: REST): MessageEditor {
  return (channel, id, content) =>
    editBy(({ body }) => rest.patch(Routes.channelMessage(channel, id), { body }), content);
}

/** Edits an interaction's reply, or with `followUp` the follow-up of that id, for as long as its token lasts. */
export function privateEditor(
  rest: REST,
  { application_id: application, token }: APIInteraction,
  followUp?: string,
): PrivateEditor {
  const route = Routes.webhookMessage(application, token, followUp);
  return {
    edit: (content) => editBy(({ body }) => rest.patch(route, { body, auth: false }), content),
    until: Date.now() + TOKEN_MS,
  };
}
