import { gunzipSync } from 'node:zlib';
import { Refusal } from '../text/refusal.js';
import { beginsWith } from './text.js';

/** The bot zips an export that is too large to attach, so whatever reads one back takes it as it came. */
export function unzipped(bytes: Uint8Array, mostBytes: number): Uint8Array {
  if (!beginsWith(bytes, [0x1f, 0x8b])) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: mostBytes });
  } catch {
    throw new Refusal(`That file is not whole gzip, or unzips to over ${mostBytes / 2 ** 20} MiB. Download it again.`);
  }
}
