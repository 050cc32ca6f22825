// One message by one route, in whatever form Discord will take it.

import { RESTJSONErrorCodes as Code, DiscordAPIError, type REST, Routes } from 'discord.js';
import type { Options } from 'p-retry';
import type { Message } from '../replies/kit/reply.js';
import type { Editor } from '../slash/boards.js';
import { hasCode, isBlockedText, isRefusedFile, withBackOff } from './faults.js';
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

export function boardEditor(rest: REST): Editor {
  return (channel, id, content) =>
    sendBy(({ body }) => rest.patch(Routes.channelMessage(channel, id), { body }), content, { retries: 0 }).then(
      () => 'done',
      (error: unknown) =>
        error instanceof DiscordAPIError && !hasCode(error, Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached)
          ? 'gone'
          : 'later',
    );
}
