// Waiting for erased text to leave the file.

import type { Game } from '../../game/game.js';
import { isDoneWithin } from './waiting.js';

/** Leaves time for a reply within Discord's three seconds. */
const SOON_MS = 1000;

export function isDoneSoon(scrub: Promise<void>): Promise<boolean> {
  return isDoneWithin(SOON_MS, scrub);
}

/** False when the disk or another program is holding it up. Later erasures are not waited for. */
export async function untilScrubbed(game: Game, scrub: Promise<void> = game.scrubbed()): Promise<boolean> {
  while (!(await isDoneSoon(scrub))) if (game.isScrubStuck()) return false;
  return true;
}
