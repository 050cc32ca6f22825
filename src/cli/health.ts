// Serves GET /healthz, for a service manager or a monitor.

import { createServer } from 'node:http';
import type { Game } from '../game/game.js';
import { retryWhileBusy } from '../slash/dispatch/waiting.js';
import { listenOn } from './listen.js';

export async function serveHealth(port: number, game: Game, isConnected: () => boolean): Promise<void> {
  async function fault(): Promise<string | undefined> {
    if (!isConnected()) return 'The gateway is not connected.';
    await retryWhileBusy(game.tryWriting);
    return undefined;
  }

  const server = createServer(async ({ url = '' }, response) => {
    if (url.split('?')[0] !== '/healthz') return void response.writeHead(404).end();
    const found = await fault().catch(() => 'The database cannot be written.');
    response.writeHead(found ? 503 : 200, { 'content-type': 'text/plain' }).end(`${found ?? 'ok'}\n`);
  });
  await listenOn(server, 'HEALTH_PORT', port);
}
