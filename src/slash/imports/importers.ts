// Each kind of file: read in a job, stored in batches, and brought into the game by one move.

import { type Reading, reading } from '../../formats/grid/answers.js';
import type { ImportOrder } from '../../game/files/types.js';
import type { Game } from '../../game/game.js';
import type { KeptDescription } from '../../game/spells/types.js';
import type { Seat } from '../../game/table/types.js';
import type { Message } from '../../replies/kit/reply.js';
import { importedReply } from '../../replies/spells/files.js';
import type { RunJob, Source } from '../jobs.js';
import { retryWhileBusy } from '../waiting.js';
import { batchesOf, storeEach } from './batches.js';

export interface Importing {
  readonly game: Game;
  readonly seat: Seat;
  readonly run: RunJob;
  readonly order: ImportOrder;
  readonly source: Source;
  /** Counts the file toward its sender's day. */
  count(): Promise<void>;
}

async function spells({ game, seat, run, order, source, count }: Importing): Promise<Reading<Message>> {
  const result = await run('readSpells', source, order);
  if (!('read' in result)) return result;
  await count();
  const descriptions = result.read.spells.map(({ spell }) => spell.description);
  const kept: KeptDescription[] = [];
  await storeEach(
    batchesOf(descriptions, ({ length }) => length),
    (batch) => kept.push(...game.keepDescriptions(seat, batch)),
  );
  return retryWhileBusy(() => reading(() => importedReply(game.importSpells(seat, result.read, kept, order))));
}

export const IMPORTERS = { spells };
