// Every import takes the same way: it is read in a job, previewed if anything was guessed, and written in one transaction.

import type { Game } from '../../game/game.js';
import type { Correction, ImportOptions } from '../../game/imports/types.js';
import type { Seat } from '../../game/tables/types.js';
import { backfiresImportedReply } from '../../replies/backfires/backfire-table.js';
import { campaignImportedReply } from '../../replies/campaigns/campaign.js';
import { previewReply } from '../../replies/imports/preview.js';
import type { Message } from '../../replies/kit/reply.js';
import { importedReply } from '../../replies/spells/files.js';
import { LIMITS } from '../../text/limits.js';
import type { HandlerContext } from '../dispatch/command.js';
import type { Upload } from '../dispatch/request.js';
import { retryWhileBusy } from '../dispatch/waiting.js';
import type { DeferredReply } from '../jobs/job-runner.js';
import type { FileContents, FileRead } from './read-file.js';
import { readUpload } from './upload.js';

/** A file up to this size is read so quickly that correcting its preview does not count toward the minute's limit. */
const QUICK_BYTES = 256 * 1024;

function write(game: Game, seat: Seat, upload: number, contents: FileContents): Message {
  switch (contents.kind) {
    case 'spells':
      return importedReply(game.importSpells(seat, upload, contents.spells), contents);
    case 'backfires':
      return backfiresImportedReply(game.importBackfires(seat, upload, contents.rows), contents.notes);
    case 'campaign':
      return campaignImportedReply(game.importCampaign(seat, upload, contents.campaign), contents.notes);
  }
}

export async function importFile(
  { seat, jobs }: HandlerContext,
  game: Game,
  order: ImportOptions,
  file: Upload,
): Promise<DeferredReply> {
  game.permitImport(seat, order.kind);
  await jobs.countHeavyRequest(seat);
  const upload = await retryWhileBusy(() => game.beginImport(seat, order));
  const isZipped = order.kind !== 'spells' && file.name.endsWith('.gz');
  const limit = isZipped ? LIMITS.zippedBytes : LIMITS.importBytes;

  async function finish(): Promise<Message> {
    try {
      const bytes = await readUpload(file, limit);
      const read = await jobs.run('readFile', { seat, upload, bytes, commit: 'ifCertain' });
      await jobs.countImport(seat, Math.min(read.bytes, LIMITS.importBytesADay));
      if ('contents' in read) return await retryWhileBusy(() => write(game, seat, upload, read.contents));
      await retryWhileBusy(() => game.keepPreview(seat, upload, read.preview, bytes));
      return previewReply(upload, read.preview);
    } catch (error) {
      // If this fails too, the import holds no part of its file, and ends by itself in a day.
      await retryWhileBusy(() => game.endImport(seat, upload)).catch(() => {});
      throw error;
    }
  }
  return jobs.later(seat, { private: true }, finish, isZipped ? limit : file.size);
}

/** Reads a kept file again, and puts its new preview, or the result of importing it, in the place of its old preview. */
async function readAgain(
  { seat, jobs }: HandlerContext,
  game: Game,
  upload: number,
  correction?: Correction,
): Promise<DeferredReply> {
  const { bytes } = game.waitingPreview(seat, upload);
  if (bytes > QUICK_BYTES) await jobs.countHeavyRequest(seat);

  function answer(read: FileRead): Message {
    if ('contents' in read) return write(game, seat, upload, read.contents);
    game.keepPreview(seat, upload, read.preview);
    return previewReply(upload, read.preview, {
      column: correction && 'column' in correction ? correction.column : undefined,
    });
  }
  async function finish(): Promise<Message> {
    if (correction) await retryWhileBusy(() => game.correctImport(seat, upload, correction));
    const read = await jobs.run('readFile', { seat, upload, commit: correction ? 'never' : 'ifPossible' });
    return { ...(await retryWhileBusy(() => answer(read))), replaces: true };
  }
  return jobs.later(seat, { private: true, replaces: true }, finish, bytes);
}

export function correctPreview(
  call: HandlerContext,
  game: Game,
  upload: number,
  correction: Correction,
): Promise<DeferredReply> {
  return readAgain(call, game, upload, correction);
}

export function acceptPreview(call: HandlerContext, game: Game, upload: number): Promise<DeferredReply> {
  return readAgain(call, game, upload);
}
