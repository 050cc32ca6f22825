// Builds the panel's pages for a backfire that waits to be narrated, and for an open call.

import type { Call, OpenCall } from '../../game/calls/types.js';
import type { DiceEntry } from '../../game/journal/types.js';
import type { ForAsker } from '../../game/types.js';
import { joined } from '../../text/words.js';
import { cardEmbed } from '../calls/card.js';
import { diceEmbed } from '../casting/result.js';
import { toAsker } from '../kit/audience.js';
import type { Message } from '../kit/reply.js';
import {
  PANEL_CALL,
  PANEL_CLOSE_CALL,
  PANEL_NARRATE,
  PANEL_PAGE,
  PANEL_ROLL_THE_REST,
  type PanelSelection,
  SKIP_BACKFIRE,
} from './controls.js';
import { backButton } from './pages.js';

/** Shows the backfire at `index` among the `total` that wait, which are listed newest first. */
export function backfirePage(
  { character }: PanelSelection,
  cast: ForAsker<DiceEntry>,
  index: number,
  total: number,
): Message {
  const state = { character, entry: cast.id };
  return toAsker(cast, (entry) => ({
    text: `Backfire ${index + 1} of ${total}, newest first. Skip one that you have told aloud.`,
    embed: diceEmbed(entry),
    buttons: [
      PANEL_NARRATE.button('Narrate', state, 'primary'),
      SKIP_BACKFIRE.button('Skip', { ...state, andEarlier: false }),
      ...(total > 1 ? [PANEL_PAGE.button('Next', { character, page: 'narrate', offset: index + 1 })] : []),
      ...(index + 1 < total ? [SKIP_BACKFIRE.button('Skip with all earlier', { ...state, andEarlier: true })] : []),
      backButton(state),
    ],
  }));
}

export function openCallPage(
  { character }: PanelSelection,
  card: ForAsker<Call & { isHere: boolean }>,
  calls: readonly OpenCall[],
): Message {
  const state = { character, call: card.id };
  const index = calls.findIndex(({ id }) => id === card.id);
  const next = calls.length > 1 && calls[(index + 1) % calls.length];
  const awaitsAnswers = card.lines.some(({ waitsFor }) => waitsFor !== undefined);
  return toAsker(card, (call) => ({
    text: joined(
      ' ',
      `Open call ${index + 1} of ${calls.length}.`,
      awaitsAnswers && !call.isHere && 'To roll the rest, open the panel where the call was posted.',
    ),
    embed: cardEmbed(call),
    buttons: [
      ...(awaitsAnswers && call.isHere ? [PANEL_ROLL_THE_REST.button('Roll the rest', state, 'primary')] : []),
      PANEL_CLOSE_CALL.button('Close', state),
      ...(next ? [PANEL_CALL.button('Next', { character, call: next.id })] : []),
      backButton(state),
    ],
  }));
}
