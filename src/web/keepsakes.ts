// This file exports the page's campaigns and journals, for a user who is about to erase them or cannot save them.

import type { Game } from '../game/game.js';
import type { Seat } from '../game/tables/types.js';
import { FIRST_CHANNEL, GM, seatFor } from '../local/seats.js';
import type { Attachment } from '../replies/kit/reply.js';
import type { Dispatcher } from '../slash/dispatch/dispatch.js';
import type { RawValues } from '../slash/dispatch/request.js';
import type { Chat } from './chat.js';

export type Keepsake = 'campaign' | 'journals';

/** Finds a GM's seat at each table, by the first of that table's channels. */
function gmSeats(game: Game, { channels, removedChannels = [] }: Chat): { channel: string; seat: Seat }[] {
  const tables = new Map<string, { channel: string; seat: Seat }>();
  for (const channel of [...channels, ...removedChannels]) {
    const [{ name } = { name: GM }] = game.listGms(seatFor(GM, '', channel)).gms;
    const seat = seatFor(name ?? GM, '', channel);
    if (!tables.has(game.tableKey(seat))) tables.set(game.tableKey(seat), { channel, seat });
  }
  return [...tables.values()];
}

function scenarioNames(game: Game, seat: Seat): string[] {
  const names: string[] = [];
  for (;;) {
    const { items, total } = game.listScenarios(seat, names.length);
    names.push(...items.map(({ name }) => name));
    if (names.length >= total) return names;
  }
}

/** Returns the campaign file of every table that has anything in it and of the first, or the files of every journal. */
export async function keepsakeFiles(
  kind: Keepsake,
  game: Game,
  dispatcher: Dispatcher,
  chat: Chat,
): Promise<Attachment[]> {
  const files: Attachment[] = [];
  for (const { channel, seat } of gmSeats(game, chat)) {
    async function add(name: string, values: RawValues, prefix: string): Promise<void> {
      const reply = await dispatcher.answer({ kind: 'command', seat, name, values });
      for (const file of (reply.kind === 'message' && reply.files) || [])
        files.push({ ...file, name: prefix + file.name });
    }
    if (kind === 'journals') {
      // Each is numbered, because two scenarios' names may make the same file name.
      for (const [index, scenario] of scenarioNames(game, seat).reverse().entries())
        await add('export', { scenario }, `${channel}-${index + 1}-`);
    } else if (channel === FIRST_CHANNEL || !game.isEmptyTable(seat)) await add('table export', {}, `${channel}-`);
  }
  return files;
}
