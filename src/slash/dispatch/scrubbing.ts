// This file waits for erased text to be wiped from the database's files.

import type { Game } from '../../game/game.js';
import { isDoneWithin } from './waiting.js';

/** A reply waits this long for the wipe, which leaves time to answer within Discord's three seconds. */
const SOON_MS = 1000;

export function isDoneSoon(scrub: Promise<void>): Promise<boolean> {
  return isDoneWithin(SOON_MS, scrub);
}

/** Waits until the text erased so far has been wiped. Returns false if the disk or another program is blocking that. */
export async function untilScrubbed(game: Game, scrub: Promise<void> = game.scrubbed()): Promise<boolean> {
  while (!(await isDoneSoon(scrub))) if (game.isScrubStuck()) return false;
  return true;
}
