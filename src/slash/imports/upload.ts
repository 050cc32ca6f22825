import { concatBytes } from '@noble/hashes/utils.js';
import { Refusal } from '../../text/refusal.js';
import type { Upload } from '../dispatch/request.js';

/** Checks the declared size before fetching anything, and then the real size as it arrives. */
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

/** Text that is already here, to be read as a file is. */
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
