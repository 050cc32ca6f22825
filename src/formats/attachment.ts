import { concatBytes } from '@noble/hashes/utils.js';
import { LIMITS } from '../text/limits.js';
import { readWholeStream, splitBytes } from './zipped.js';

interface Zip {
  readonly writer: WritableStreamDefaultWriter<Uint8Array<ArrayBuffer>>;
  readonly whole: Promise<Uint8Array>;
}

function openZip(): Zip {
  const { readable, writable } = new CompressionStream('gzip');
  // The zipped file stays in memory until it is sent, so its size is capped.
  const whole = readWholeStream(
    readable,
    LIMITS.zippedBytes,
    `That is over ${LIMITS.zippedBytes / 2 ** 20} MiB even zipped, which is more than I can send. Ask whoever hosts the bot for a backup.`,
  );
  // If the cap is passed, the next write reports it, so the rejection is not unhandled here.
  whole.catch(() => {});
  return { writer: writable.getWriter(), whole };
}

/**
 * Writes a text file a piece at a time. A file that outgrows Discord's limit is zipped, and if need be cut into parts.
 */
export class AttachmentWriter {
  private readonly pieces: Uint8Array[] = [];
  private size: number = 0;
  private zip: Zip | undefined;

  constructor(
    private readonly name: string,
    private readonly limit: number = Number.POSITIVE_INFINITY,
  ) {}

  async write(text: string): Promise<void> {
    const piece = new TextEncoder().encode(text);
    this.pieces.push(piece);
    this.size += piece.length;
    if (this.size <= this.limit) return;
    this.zip ??= openZip();
    const { writer, whole } = this.zip;
    await writer.write(concatBytes(...this.pieces.splice(0))).catch(() => whole);
  }

  async close(): Promise<{ name: string; data: Uint8Array }[]> {
    const { name, limit, zip } = this;
    if (!zip) return [{ name, data: concatBytes(...this.pieces) }];
    await zip.writer.close().catch(() => zip.whole);
    const whole = await zip.whole;
    if (whole.length <= limit) return [{ name: `${name}.gz`, data: whole }];
    return Array.from(splitBytes(whole, limit), (data, index) => ({
      name: `${name}.gz.${String(index + 1).padStart(3, '0')}`,
      data,
    }));
  }
}

export async function toAttachments(
  name: string,
  limit: number | undefined,
  pieces: Iterable<string>,
): Promise<{ name: string; data: Uint8Array }[]> {
  const file = new AttachmentWriter(name, limit);
  for (const piece of pieces) await file.write(piece);
  return file.close();
}
