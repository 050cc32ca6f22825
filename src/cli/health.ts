// GET /healthz, for whatever watches over the bot.

import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Game } from '../game/game.js';
import { retryWhileBusy } from '../slash/waiting.js';
import { listenOn } from './listen.js';

export async function serveHealth(port: number, path: string, game: Game, isConnected: () => boolean): Promise<void> {
  const fileNow = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;
  const file = fileNow();

  async function fault(): Promise<string | undefined> {
    if (!isConnected()) return 'The gateway is not connected.';
    // SQLite goes on writing to a file that has been deleted, and all of it is lost at the next start.
    if (fileNow() !== file) return 'The database has been moved or deleted.';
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
