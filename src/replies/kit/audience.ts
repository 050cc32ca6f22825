// This file turns a result into a message, so that a message built from the asker's copy is always private.

import type { ScenarioSummary } from '../../game/tables/types.js';
import type { EitherCopy, ForAsker, ForChannel, Result } from '../../game/types.js';
import { channelLink } from './markup.js';
import type { ForTable, LiveContent } from './reply.js';
import { type Message, message, privately } from './reply.js';

/** This heading starts the private follow-up that gives a GM more than the public message showed. */
export const GM_COPY_HEADING = 'With what the table does not see:';

type Layout<Copy> = (seen: Copy) => Omit<Message, 'kind' | 'private'>;

export function toChannel<T>(seen: ForChannel<T>, layout: Layout<ForChannel<T>>): Message {
  return message(layout(seen));
}

export function toAsker<T>(seen: ForAsker<T>, layout: Layout<ForAsker<T>>): Message {
  return privately({ ...layout(seen), news: false });
}

/** Builds a public message if the result has a copy for the channel, and a private one otherwise. */
export function toAudience<T>(result: Result<T>, layout: Layout<EitherCopy<T>>): Message {
  return result.forChannel ? toChannel<T>(result.forChannel, layout) : toAsker<T>(result.forAsker, layout);
}

/**
 * Builds a message to replace the one whose button was pressed. If that message is public and the result is not, the
 * reply is a new private message.
 */
export function redrawnFor<T>(
  { forAsker, forChannel }: Result<T>,
  isPrivate: boolean,
  layout: Layout<EitherCopy<T>>,
): Message {
  if (forChannel && !isPrivate) return { ...toChannel<T>(forChannel, layout), replaces: true };
  return { ...toAsker<T>(forAsker, layout), replaces: isPrivate };
}

/** Marks an entry's public message to be edited if the entry is undone. A private message cannot be edited later. */
export function liveEntry(
  { id, audience }: EitherCopy<{ readonly id: number }>,
  opened?: ScenarioSummary,
): LiveContent | undefined {
  return audience === 'channel' ? { kind: 'entry', entry: id, hasCheckCode: opened !== undefined } : undefined;
}

/** Answers a command privately, so that nobody can look up its options, and sends `reply` as a separate message. */
export function behindPrivateReply(reply: Message): Message {
  const text = 'Done. What you typed holds a secret, so the result follows as a separate message.';
  return reply.private ? reply : privately({ text, repeat: reply.repeat, followUp: reply });
}

/** Tells the asker where a message for the table was posted, or that it could not be. */
export function forwardedReply({ done, instead }: ForTable, postedIn?: string): Message {
  const outcome = postedIn
    ? `and it is posted in ${channelLink(postedIn)}.`
    : `but I could not post it where the table plays. That takes View Channel and Send Messages there, so ${instead}.`;
  return privately({ text: `${done}, ${outcome}` });
}
