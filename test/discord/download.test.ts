import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, it, vi } from 'vitest';
import { downloadAttachment } from '../../src/discord/download.js';

afterEach(() => vi.useRealTimers());

it('takes a file that arrives slowly, and gives up only after ten seconds of silence', async () => {
  const server = createServer((_, response) => response.write('first')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const chunks = downloadAttachment(`http://127.0.0.1:${server.address().port}`);
  const [[, response]] = await Promise.all([once(server, 'request'), chunks.next()]);
  for (let parts = 0; parts < 5; parts++) {
    vi.advanceTimersByTime(9000);
    response.write('more');
    expect(String(Buffer.from((await chunks.next()).value))).toBe('more');
  }
  vi.advanceTimersByTime(10_000);
  await expect(chunks.next()).rejects.toThrow(/stopped arriving for 10 seconds/);
  server.close().closeAllConnections();
});
