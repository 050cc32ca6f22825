// Takes a spell list into the game a batch at a time, with other tables' moves in between.

import { setTimeout as sleep } from 'node:timers/promises';
import type { SpellList } from '../formats/spell-list/read.js';
import type { Game } from '../game/game.js';
import type { Imported, KeptDescription } from '../game/spells/types.js';
import type { Seat } from '../game/table/types.js';
import { retryWhileBusy } from './waiting.js';

/** Far more than a list that people wrote has in all, and a few milliseconds' writing. */
const BATCH_CHARACTERS = 200_000;
const BETWEEN_BATCHES_MS = 10;

export async function importList(
  game: Game,
  seat: Seat,
  list: SpellList,
  options: { replace?: boolean; hidden?: boolean },
): Promise<Imported> {
  const kept: KeptDescription[] = [];
  const batch: string[] = [];
  let size = 0;
  for (const { spell } of list.spells) {
    batch.push(spell.description);
    size += spell.description.length;
    if (size < BATCH_CHARACTERS) continue;
    kept.push(...(await retryWhileBusy(() => game.keepDescriptions(seat, batch))));
    batch.length = 0;
    size = 0;
    await sleep(BETWEEN_BATCHES_MS);
  }
  return retryWhileBusy(() => game.importSpells(seat, list, kept, options));
}
