import { Refusal } from '../text/refusal.js';

const SILENCE_SECONDS = 10;

/** Downloads a file in chunks. Only a stall times out, so a large file still arrives over a slow connection. */
export async function* downloadAttachment(url: string): AsyncGenerator<Uint8Array> {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), SILENCE_SECONDS * 1000);
  try {
    const response = await fetch(url, { signal: silence.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    for await (const chunk of response.body) {
      timer.refresh();
      yield chunk;
    }
  } catch {
    const cause = silence.signal.aborted
      ? `stopped arriving for ${SILENCE_SECONDS} seconds`
      : 'could not be downloaded';
    throw new Refusal(`The file ${cause}, so nothing was imported. Attach it and try again.`);
  } finally {
    clearTimeout(timer);
  }
}
