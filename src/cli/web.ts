// Serves the page to this machine alone. The game is in the browser, so nothing here reads a setting or the database.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { Refusal } from '../text/refusal.js';
import { listenOn, parsePort } from './listen.js';

const FOLDER = new URL('../../web/', import.meta.url);
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

export async function servePage(typedPort: string): Promise<void> {
  const files = new Map(readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER))]));
  const server = createServer(({ url = '' }, response) => {
    const name = url.replace(/^\/|\?.*/g, '') || 'index.html';
    const type = TYPES[extname(name)] ?? 'text/plain; charset=utf-8';
    if (files.has(name)) response.writeHead(200, { 'content-type': type }).end(files.get(name));
    else response.writeHead(404).end();
  });
  const asked = parsePort(typedPort);
  if (asked === undefined) throw new Refusal('--port is not valid. Give a number up to 65535.');
  const port = await listenOn(server, '--port', asked);
  console.log(
    `Pedhétl is at http://127.0.0.1:${port}/\nThe game is kept in your browser, under that address. Ctrl-C stops this.`,
  );
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
}
