import { createHash, randomInt } from 'node:crypto';
import { commands } from '../../commands/index.js';
import { createDispatcher } from '../slash/dispatch.js';
import { IN_MEMORY } from '../store/file/database.js';
import { play } from '../terminal/play.js';
import { assemble } from './assemble.js';
import type { Settings } from './settings.js';

/** In order of time, like Discord's ids, and random enough that two tables on one file never share one. */
function freshRequest(): string {
  return `${Date.now()}${String(randomInt(1e9)).padStart(9, '0')}`;
}

function seeded(seed: string): { nextRequest: () => string; newSecret: () => Buffer } {
  let [requests, secrets] = [0, 0];
  return {
    nextRequest: () => String(++requests),
    newSecret: () => createHash('sha256').update(`${++secrets}:${seed}`).digest(),
  };
}

export async function localTable(settings: Settings, seed?: string): Promise<void> {
  const chance = seed === undefined ? undefined : seeded(seed);
  const { game, store, log } = assemble(
    chance ? { ...settings, DATABASE_PATH: IN_MEMORY } : settings,
    chance?.newSecret,
  );
  try {
    if (!(await play(createDispatcher(commands, game, log), chance?.nextRequest ?? freshRequest))) process.exitCode = 1;
    await game.scrubbed();
  } finally {
    store.close();
  }
}
