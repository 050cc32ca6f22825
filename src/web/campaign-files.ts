// This file exports the page's campaigns, for a user who is about to erase them or cannot save them.
import type { Game } from '../game/game.js';
import { FIRST_CHANNEL, seatFor } from '../local/seats.js';
import type { Attachment } from '../replies/kit/reply.js';
import type { Dispatcher } from '../slash/dispatch/dispatch.js';
import type { Chat } from './chat.js';

/** Returns the /table export file of the first channel's table, and of each other table that has anything in it. */
export async function campaignFiles(
  game: Game,
  dispatcher: Dispatcher,
  { players, channels }: Chat,
): Promise<Attachment[]> {
  const files = new Map<string, Attachment>();
  for (const channel of channels) {
    const seat = players.map((player) => seatFor(player, '', channel)).find((each) => game.isGm(each));
    if (!seat || files.has(game.tableKey(seat)) || (channel !== FIRST_CHANNEL && game.isEmptyTable(seat))) continue;
    const reply = await dispatcher.answer({ kind: 'command', seat, name: 'table export', values: {} });
    const [file] = (reply.kind === 'message' && reply.files) || [];
    if (file) files.set(game.tableKey(seat), { ...file, name: `${channel}-${file.name}` });
  }
  return [...files.values()];
}
