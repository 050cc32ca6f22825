// Each kind of file: read in a job, stored in batches, and brought into the game by one move.

import type { Backfire } from '../../formats/backfires/rolls.js';
import { type Reading, reading } from '../../formats/grid/answers.js';
import type { CampaignIn, ImportOrder, StagedSpell } from '../../game/files/types.js';
import type { Game } from '../../game/game.js';
import type { KeptDescription } from '../../game/spells/types.js';
import type { Seat } from '../../game/table/types.js';
import { backfiresImportedReply } from '../../replies/files/backfires.js';
import { campaignImportedReply } from '../../replies/files/campaign.js';
import type { Message } from '../../replies/kit/reply.js';
import { importedReply } from '../../replies/spells/files.js';
import type { RunJob } from '../jobs.js';
import { retryWhileBusy } from '../waiting.js';
import { batchesOf, type Packed, storeEach, unpacked } from './batches.js';
import type { Source } from './jobs.js';

export interface Importing {
  readonly game: Game;
  readonly seat: Seat;
  readonly run: RunJob;
  readonly order: ImportOrder;
  readonly source: Source;
  /** Counts the file toward its sender's day, by its size unzipped if that is given. */
  count(size?: number): Promise<void>;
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

/** Runs `use` on a staged backfire table, which is given up if that fails. */
async function withBackfires<T>(
  { game, seat }: Importing,
  rows: Packed<Backfire>,
  use: (list: number) => Promise<T>,
): Promise<T> {
  const list = await retryWhileBusy(() => game.stageBackfires(seat));
  try {
    await storeEach(unpacked(rows), (batch) => game.addBackfires(seat, list, batch));
    return await use(list);
  } catch (error) {
    await retryWhileBusy(() => game.abandonBackfires(seat, list));
    throw error;
  }
}

async function backfires(importing: Importing): Promise<Reading<Message>> {
  const { game, seat, run, order, source, count } = importing;
  const result = await run('readBackfires', source, order);
  if (!('read' in result)) return result;
  const { rows, notes, size } = result.read;
  await count(size);
  const inUse = await withBackfires(importing, rows, (list) => retryWhileBusy(() => game.useBackfires(seat, list)));
  return { read: backfiresImportedReply(inUse, notes) };
}

async function campaign(importing: Importing): Promise<Reading<Message>> {
  const { game, seat, run, order, source, count } = importing;
  const result = await run('readCampaign', source, order);
  if (!('read' in result)) return result;
  const { setting, spells, characters, backfires, notes, size } = result.read;
  await count(size);
  const staged = await retryWhileBusy(() => game.stageCampaign(seat, setting));
  try {
    const book: StagedSpell[] = [];
    await storeEach(unpacked(spells), (batch) => book.push(...game.stageSpells(seat, staged, batch)));
    await storeEach(unpacked(characters), (batch) => game.stageCharacters(seat, staged, batch, book));
    const finish = (list?: number): Promise<CampaignIn> =>
      retryWhileBusy(() => game.importCampaign(seat, staged, { setting, book, backfires: list }));
    const imported = await (backfires.batches.length > 0 ? withBackfires(importing, backfires, finish) : finish());
    return { read: campaignImportedReply(imported, notes) };
  } catch (error) {
    await retryWhileBusy(() => game.abandonCampaign(seat, staged));
    throw error;
  }
}

export const IMPORTERS = { spells, backfires, campaign };
