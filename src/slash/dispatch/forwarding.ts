// This file forwards news from a private area to where the table plays, and tells the asker whether it arrived.

import type { Game } from '../../game/game.js';
import type { Destination } from '../../game/tables/types.js';
import { forwardedReply } from '../../replies/kit/audience.js';
import type { Message } from '../../replies/kit/reply.js';
import { chainFollowUps, withFollowUps } from '../../replies/kit/reply.js';
import type { Deferral } from '../jobs/job-runner.js';
import type { Request } from './request.js';
import { retryWhileBusy } from './waiting.js';

/**
 * Posts a message in the first of `places` that accepts it, and returns that channel. A place may be a forum, be
 * deleted or be closed to the bot.
 */
async function postAtFirst(
  places: readonly Destination[],
  message: Message,
  request: Request,
  isPlain: boolean,
): Promise<string | undefined> {
  for (const place of places)
    if (await request.post?.(place, { ...message, followUp: undefined }, isPlain)) return place.channel;
  return undefined;
}

/** Posts the parts of `reply` that are for the table. `defer` is called first, since posting may outlast Discord's wait. */
export async function forwardTableNews(
  reply: Message,
  request: Request,
  game: Game,
  defer: (how: Deferral) => Promise<void>,
): Promise<Message> {
  const messages = withFollowUps(reply);
  const isForTable = ({ forTable, private: isPrivate }: Message): boolean => forTable !== undefined && !isPrivate;
  const places = messages.some(isForTable) && (await retryWhileBusy(() => game.placesOutsidePrivateArea(request.seat)));
  if (!places) return reply;
  const isPrivate = reply.private === true || reply.forTable?.isOnlyThere === true;
  await defer({ private: isPrivate, replaces: reply.replaces, isCommitted: true });
  const answer: Message[] = [];
  for (const message of messages) {
    const forTable = isForTable(message) ? message.forTable : undefined;
    if (!forTable?.isOnlyThere) answer.push(message);
    if (forTable)
      answer.push(forwardedReply(forTable, await postAtFirst(places, message, request, game.isPlain(request.seat))));
  }
  return chainFollowUps(answer) ?? reply;
}
