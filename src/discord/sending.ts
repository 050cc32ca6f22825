// One message by one route, in whatever form Discord will take it.

import type { APIMessage } from 'discord.js';
import { RESTJSONErrorCodes as Code, type REST, Routes } from 'discord.js';
import type { Options } from 'p-retry';
import type { Message } from '../replies/kit/reply.js';
import type { Editor } from '../slash/live-messages/live-messages.js';
import { causeOf, hasCode, isBlockedText, isRefusedFile, withBackOff } from './faults.js';
import { type Payload, payloadOf, type Without } from './payloads.js';

export type Route = (payload: Payload) => Promise<unknown>;

/** Sends it again without users' words, or without its files, when those are what Discord refuses. */
export async function sendBy(
  route: Route,
  message: Message,
  backOff: Options,
  without: Without = {},
): Promise<unknown> {
  try {
    return await withBackOff(() => route(payloadOf(message, without)), backOff);
  } catch (error) {
    if (isBlockedText(error) && !without.words) return sendBy(route, message, backOff, { ...without, words: true });
    const hasFiles = !without.files && Boolean(message.picture?.png ?? message.files?.length);
    const mayBeTheFiles = isRefusedFile(error) || isBlockedText(error) || hasCode(error, Code.MissingPermissions);
    if (hasFiles && mayBeTheFiles) return sendBy(route, message, backOff, { ...without, files: true });
    throw error;
  }
}

export function messageEditor(rest: REST): Editor {
  return async (channel, id, content) => {
    const route: Route = ({ body }) => rest.patch(Routes.channelMessage(channel, id), { body });
    try {
      // discord.js leaves responses untyped; this is the route's documented body.
      const { embeds } = (await sendBy(route, content, { retries: 0 })) as Partial<APIMessage>;
      // Without Embed Links, Discord takes the edit and drops its embed.
      return { kind: content.embed && embeds?.length === 0 ? 'lostEmbed' : 'done' };
    } catch (error) {
      if (content.embed && hasCode(error, Code.MissingPermissions)) return { kind: 'lostEmbed' };
      return {
        kind: hasCode(error, Code.UnknownMessage, Code.UnknownChannel) ? 'gone' : 'failed',
        cause: causeOf(error),
      };
    }
  };
}
