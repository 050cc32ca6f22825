// Waiting for erased text to leave the file.

import type { Game } from '../game/game.js';
import { orAfter } from './waiting.js';

/** Leaves time for a reply within Discord's three seconds. */
const SOON_MS = 1000;

export function isScrubbedSoon(game: Game): Promise<boolean> {
  return orAfter(
    SOON_MS,
    game.scrubbed().then(() => true),
    false,
  );
}

/** False when the disk or another program is holding it up. */
export async function untilScrubbed(game: Game): Promise<boolean> {
  while (!(await isScrubbedSoon(game))) if (game.isScrubStuck()) return false;
  return true;
}
