import { once } from 'node:events';
import { createGzip, type Gzip } from 'node:zlib';
import { LIMITS } from '../text/limits.js';
import { Refusal } from '../text/refusal.js';

/** A text file written a piece at a time. One that outgrows what Discord takes is zipped, and then cut into parts. */
export class AttachmentWriter {
  private readonly pieces: Buffer[] = [];
  private size: number = 0;
  private zip: Gzip | undefined;
  private readonly zipped: Buffer[] = [];
  private zippedSize: number = 0;

  constructor(
    private readonly name: string,
    private readonly limit: number = Number.POSITIVE_INFINITY,
  ) {}

  async write(text: string): Promise<void> {
    const piece = Buffer.from(text);
    this.pieces.push(piece);
    this.size += piece.length;
    if (this.size <= this.limit) return;
    this.zip ??= createGzip().on('data', (chunk: Buffer) => {
      this.zipped.push(chunk);
      this.zippedSize += chunk.length;
    });
    if (!this.zip.write(Buffer.concat(this.pieces.splice(0)))) await once(this.zip, 'drain');
    // It is all in memory until it is sent, so there must be an end.
    if (this.zippedSize <= LIMITS.zippedBytes) return;
    throw new Refusal(
      `That is over ${LIMITS.zippedBytes / 2 ** 20} MiB even zipped, which is more than I can send. Ask whoever hosts the bot for a backup.`,
    );
  }

  async close(): Promise<{ name: string; data: Uint8Array }[]> {
    const { name, limit, zip } = this;
    if (!zip) return [{ name, data: Buffer.concat(this.pieces) }];
    await once(zip.end(), 'end');
    const whole = Buffer.concat(this.zipped);
    if (whole.length <= limit) return [{ name: `${name}.gz`, data: whole }];
    return Array.from({ length: Math.ceil(whole.length / limit) }, (_, index) => ({
      name: `${name}.gz.${String(index + 1).padStart(3, '0')}`,
      data: whole.subarray(index * limit, (index + 1) * limit),
    }));
  }
}

export async function attached(
  name: string,
  limit: number | undefined,
  pieces: Iterable<string>,
): Promise<{ name: string; data: Uint8Array }[]> {
  const file = new AttachmentWriter(name, limit);
  for (const piece of pieces) await file.write(piece);
  return file.close();
}
