import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { createGzip, type Gzip } from 'node:zlib';

/** A text file written a piece at a time. One that outgrows what Discord takes is still worth having zipped. */
export class AttachmentWriter {
  private readonly pieces: Buffer[] = [];
  private size: number = 0;
  private zipping: { readonly input: Gzip; readonly output: Promise<Buffer> } | undefined;

  constructor(
    private readonly name: string,
    private readonly limit: number,
  ) {}

  async write(text: string): Promise<void> {
    const piece = Buffer.from(text);
    this.pieces.push(piece);
    this.size += piece.length;
    if (this.size <= this.limit) return;
    if (!this.zipping) {
      const input = createGzip();
      this.zipping = { input, output: buffer(input) };
    }
    const { input } = this.zipping;
    if (!input.write(Buffer.concat(this.pieces.splice(0)))) await once(input, 'drain');
  }

  async close(): Promise<{ name: string; data: Uint8Array }> {
    if (!this.zipping) return { name: this.name, data: Buffer.concat(this.pieces) };
    this.zipping.input.end();
    return { name: `${this.name}.gz`, data: await this.zipping.output };
  }
}
