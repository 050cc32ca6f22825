import { once } from 'node:events';
import type { Server } from 'node:http';
import { codeOf, Refusal } from '../text/refusal.js';

const LAST_PORT = 65_535;

export function parsePort(text: string): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= LAST_PORT ? Number(text) : undefined;
}

/** Listens on 127.0.0.1, and returns the port. Port 0 takes any free one. */
export async function listenOn(server: Server, setting: string, port: number): Promise<number> {
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    throw new Refusal(`Port ${port} cannot be used (${codeOf(error)}). Stop what has it, or give ${setting} another.`);
  });
  const address = server.address();
  return address instanceof Object ? address.port : port;
}
