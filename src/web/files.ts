import type { Attachment } from '../replies/kit/reply.js';
import type { Upload } from '../slash/dispatch/request.js';
import { quote, Refusal } from '../text/refusal.js';

export async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal(`${quote(file.name)} cannot be read: it may have been moved or changed. Choose it again.`);
  }
}

/** Wraps the attached file as an upload. A page cannot open a path, so `file:` always means the attached file. */
export function uploadOfFile(file: File | undefined): Upload {
  if (!file) throw new Refusal('Choose the file with Attach, beside the command box, and send the line again.');
  return {
    kind: 'file',
    name: file.name,
    size: file.size,
    async *open() {
      yield await bytesOf(file);
    },
  };
}

/** Returns a blob URL for some bytes. The caller must revoke it after use. */
export function objectUrlOf(bytes: Uint8Array, type: string): string {
  return URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type }));
}

/** A download's URL stays valid this long, in case the browser asks where to save the file. */
const DOWNLOAD_MS = 60_000;

export function download({ name, data }: Attachment): void {
  const href = objectUrlOf(data, 'application/octet-stream');
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
