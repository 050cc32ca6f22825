import { Refusal } from '../text/refusal.js';

const DOWNLOAD_SECONDS = 10;

export async function* download(url: string): AsyncGenerator<Uint8Array> {
  const signal = AbortSignal.timeout(DOWNLOAD_SECONDS * 1000);
  try {
    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    yield* response.body;
  } catch {
    const cause = signal.aborted ? `took more than ${DOWNLOAD_SECONDS} seconds to download` : 'could not be downloaded';
    throw new Refusal(`The file ${cause}, so nothing was imported. Attach it and try again.`);
  }
}
