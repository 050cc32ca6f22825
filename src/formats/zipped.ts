import { Refusal } from '../text/refusal.js';
import { beginsWith } from './text.js';

/**
 * Input is fed to the decompressor in pieces of this size, because a browser inflates each piece whole, up to a
 * thousandfold.
 */
const PART_BYTES = 64 * 1024;

export function* splitBytes(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

/** Reads a stream to its end, or refuses with the message `tooLarge` once it passes `mostBytes`. */
export async function readWholeStream(
  stream: ReadableStream<Uint8Array>,
  mostBytes: number,
  tooLarge: string,
): Promise<Uint8Array> {
  // The unused part of this buffer takes no real memory, whereas joining chunks would hold the whole file twice.
  const whole = new Uint8Array(mostBytes);
  let size = 0;
  function write(chunk: Uint8Array): void {
    if (size + chunk.length > mostBytes) throw new Refusal(tooLarge);
    whole.set(chunk, size);
    size += chunk.length;
  }
  await stream.pipeTo(new WritableStream({ write }));
  return whole.subarray(0, size);
}

function streamOf(bytes: Uint8Array): ReadableStream<Uint8Array<ArrayBuffer>> {
  const parts = splitBytes(bytes, PART_BYTES);
  return new ReadableStream({
    pull(stream) {
      const { done, value } = parts.next();
      if (done) stream.close();
      else stream.enqueue(new Uint8Array(value));
    },
  });
}

/** Unzips a gzipped file, and returns any other unchanged. The bot gzips an export that is too large to attach. */
export async function unzipped(bytes: Uint8Array, mostBytes: number): Promise<Uint8Array> {
  if (!beginsWith(bytes, [0x1f, 0x8b])) return bytes;
  const fault = `That file is not whole gzip, or unzips to over ${mostBytes / 2 ** 20} MiB. Download it again.`;
  try {
    // A gzip file ends with its unzipped size. A file that turns out to be any larger is damaged.
    const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
    const stream = streamOf(bytes).pipeThrough(new DecompressionStream('gzip'));
    return await readWholeStream(stream, Math.min(size, mostBytes), fault);
  } catch {
    throw new Refusal(fault);
  }
}
