// Megabytes are stored a batch at a time, with other tables' moves in between.

import { unzipped, zipped } from '../../formats/zipped.js';
import { LIMITS } from '../../text/limits.js';
import { sleep } from '../../text/sleep.js';
import { retryWhileBusy } from '../waiting.js';

/** Far more than a list that people wrote has in all, and a few milliseconds' writing. */
export const BATCH_SIZE = 200_000;
/** A row takes about as long to write as this many characters. */
export const ROW_SIZE = 200;
const BETWEEN_BATCHES_MS = 10;

/** `sizeOf` is an item's characters, or as many as take that long to write. */
export function* batchesOf<T>(items: Iterable<T>, sizeOf: (item: T) => number): Generator<T[]> {
  let [batch, size]: [T[], number] = [[], 0];
  for (const item of items) {
    batch.push(item);
    size += sizeOf(item);
    if (size < BATCH_SIZE) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Batches as they leave a job. Handed over whole, a large file's rows would be in the bot's memory all at once. */
export interface Packed<T> {
  readonly batches: readonly Uint8Array[];
  /** Never set: it only keeps the type. */
  readonly of?: T;
}

export async function packed<T>(items: Iterable<T>, sizeOf: (item: T) => number): Promise<Packed<T>> {
  const batches: Uint8Array[] = [];
  for (const batch of batchesOf(items, sizeOf))
    batches.push(await zipped(new TextEncoder().encode(JSON.stringify(batch))));
  return { batches };
}

export async function* unpacked<T>({ batches }: Packed<T>): AsyncGenerator<T[]> {
  for (const batch of batches) yield JSON.parse(new TextDecoder().decode(await unzipped(batch, LIMITS.unzippedBytes)));
}

export async function storeEach<Batch>(
  batches: Iterable<Batch> | AsyncIterable<Batch>,
  store: (batch: Batch) => void,
): Promise<void> {
  for await (const batch of batches) {
    await retryWhileBusy(() => store(batch));
    await sleep(BETWEEN_BATCHES_MS);
  }
}
