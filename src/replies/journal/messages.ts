// This file redraws an entry's public message after an undo, a redo, or a narration from the panel.

import type { ChangesEntry, DiceEntry } from '../../game/journal/types.js';
import type { ScenarioSummary } from '../../game/tables/types.js';
import type { ForChannel } from '../../game/types.js';
import { DETAILS } from '../casting/controls.js';
import { diceBody } from '../casting/result.js';
import { changesPage } from '../characters/changes.js';
import { toChannel } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import type { Message } from '../kit/reply.js';

/**
 * Redraws an entry's message. An undone entry is struck through, and an undone cast or roll keeps only its Details
 * button.
 */
export function entryMessage(seen: ForChannel<DiceEntry | ChangesEntry>, opened?: ScenarioSummary): Message {
  return toChannel(seen, (entry) => {
    const isDice = entry.kind === 'cast' || entry.kind === 'roll';
    const body = isDice ? diceBody({ mayRepeat: true, mayNarrate: true, opened }, entry) : changesPage(entry, opened);
    if (!entry.undone) return body;
    return {
      embed: { ...body.embed, title: `↩️ Undone · ~~${body.embed?.title}~~`, color: COLORS.failed },
      buttons: isDice ? [DETAILS.button('Details', { entry: entry.id })] : [],
    };
  });
}
