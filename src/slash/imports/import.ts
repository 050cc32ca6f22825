// Any file's way in. One that cannot go in as it is waits for its sender's word.

import { partsOf } from '../../formats/zipped.js';
import type { ImportOrder, Waiting } from '../../game/files/types.js';
import type { Game } from '../../game/game.js';
import { faultsReply } from '../../replies/files/lists.js';
import { questionsReply } from '../../replies/files/questions.js';
import type { Message } from '../../replies/kit/reply.js';
import { LIMITS } from '../../text/limits.js';
import type { Context } from '../command.js';
import type { Later } from '../job-runner.js';
import type { Upload } from '../request.js';
import { retryWhileBusy } from '../waiting.js';
import { BATCH_SIZE, storeEach } from './batches.js';
import { IMPORTERS } from './importers.js';
import type { Source } from './jobs.js';
import { readUpload } from './upload.js';

async function bringIn({ seat, jobs }: Context, game: Game, order: ImportOrder, source: Source): Promise<Message> {
  let isCounted = 'upload' in source;
  async function count(size: number = 'bytes' in source ? source.bytes.length : 0): Promise<void> {
    // A file that waited was counted then, as it came.
    if (isCounted && size <= LIMITS.importBytes) return;
    isCounted = true;
    await jobs.countImport(seat, Math.min(size, LIMITS.importBytesADay));
  }

  async function kept(waiting: Waiting): Promise<number> {
    if ('upload' in source) return source.upload;
    await count();
    const upload = await retryWhileBusy(() => game.keepUpload(seat, waiting));
    await storeEach(partsOf(source.bytes, BATCH_SIZE), (part) => game.keepUploadPart(seat, upload, part));
    return upload;
  }

  try {
    const result = await IMPORTERS[order.kind]({ game, seat, run: jobs.run, order, source, count });
    if ('questions' in result) {
      const waiting = { order, questions: result.questions };
      return questionsReply(await kept(waiting), waiting);
    }
    if ('faulty' in result)
      return faultsReply(result.faulty, result.faulty.good > 0 ? await kept({ order }) : undefined);
    // It is in by now, so a busy database must not say otherwise. The file goes in a day anyway.
    if ('upload' in source) await retryWhileBusy(() => game.discardUpload(seat, source.upload)).catch(() => {});
    return result.read;
  } finally {
    game.clearLeftovers();
  }
}

export async function importFile(call: Context, game: Game, order: ImportOrder, file: Upload): Promise<Later> {
  const { seat, jobs } = call;
  game.permitImport(seat, order.kind);
  await jobs.countHeavyRequest(seat);
  const isZipped = order.kind !== 'spells' && file.name.endsWith('.gz');
  const limit = isZipped ? LIMITS.zippedBytes : LIMITS.importBytes;
  const finish = async (): Promise<Message> => bringIn(call, game, order, { bytes: await readUpload(file, limit) });
  return jobs.later(seat, { private: true }, finish, isZipped ? limit : file.size);
}

export async function importWaiting(call: Context, game: Game, upload: number, skipsFaults: boolean): Promise<Later> {
  const { seat, jobs } = call;
  const order = game.answeredOrder(seat, upload);
  await jobs.countHeavyRequest(seat);
  const finish = (): Promise<Message> => bringIn(call, game, { ...order, skipsFaults }, { seat, upload });
  return jobs.later(seat, { private: true }, finish, LIMITS.importBytes);
}
