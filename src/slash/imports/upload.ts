import { concatBytes } from '@noble/hashes/utils.js';
import { Refusal } from '../../text/refusal.js';
import type { Upload } from '../dispatch/request.js';

/** Downloads an attached file. It checks the declared size before it starts, and the real size as the bytes arrive. */
export async function readUpload(upload: Upload, limit: number): Promise<Uint8Array> {
  const requireFits = (size: number): void => {
    if (size <= limit) return;
    throw new Refusal(
      `That file is too large: the limit is ${limit / 2 ** 20} MiB. Take out what is not needed, or save a spreadsheet as CSV.`,
    );
  };
  requireFits(upload.size);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of upload.open()) {
    size += chunk.length;
    requireFits(size);
    chunks.push(chunk);
  }
  return concatBytes(...chunks);
}

/** Wraps text as an upload, so that it can be imported like a file. */
export function uploadOfText(text: string): Upload {
  const bytes = new TextEncoder().encode(text);
  return {
    kind: 'file',
    name: '',
    size: bytes.length,
    async *open() {
      yield bytes;
    },
  };
}
