// This file draws each kind of live message as it should look now.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Game } from '../../game/game.js';
import type { LiveMessage } from '../../game/live-messages/types.js';
import type { Seat } from '../../game/tables/types.js';
import { statusReply } from '../../replies/board/status.js';
import { cardReply } from '../../replies/calls/card.js';
import { sheetReply } from '../../replies/casting/sheet.js';
import { entryMessage } from '../../replies/journal/messages.js';
import { refusalReply } from '../../replies/kit/refusals.js';
import type { LiveView, Message } from '../../replies/kit/reply.js';
import { panelReply } from '../../replies/panel/panel.js';
import { statsPageReply } from '../../replies/rolls/roll.js';
import { unlessRefused } from '../../text/refusal.js';

export interface DrawnMessage {
  readonly message: Message;
  /** This is true if no ordinary move can change the message again. */
  readonly isSettled: boolean;
}

/**
 * Returns a hash of a message, to tell whether it has changed. It covers menus and buttons too, since they show a
 * sheet's odds and a panel's Undo.
 */
export function messageFingerprint({ text, embed, menus, buttons }: Omit<Message, 'picture'>): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([text, embed, menus, buttons])))).slice(0, 24);
}

export function drawPublic(shows: NonNullable<LiveMessage['shows']>): DrawnMessage {
  if ('call' in shows) return { message: cardReply(shows.call), isSettled: shows.call.isClosed };
  return 'status' in shows
    ? { message: statusReply(shows.status), isSettled: false }
    : { message: entryMessage(shows.entry, shows.opened), isSettled: true };
}

function viewMessage(game: Game, seat: Seat, view: LiveView): Message {
  if (view.kind === 'panel') return panelReply(game.panel(seat, view.character), view.offset);
  const sheet = game.sheet(seat, view.state);
  if (sheet.kind === 'newcomer') return sheetReply(sheet);
  return view.page === 'tests' ? statsPageReply(sheet) : sheetReply({ ...sheet, found: view.found }, view.turned);
}

/**
 * Draws a user's sheet or panel. If they may no longer see it, as when the character was given away, it shows the
 * refusal.
 */
export function drawView(game: Game, seat: Seat, view: LiveView): DrawnMessage {
  const message = unlessRefused(
    () => viewMessage(game, seat, view),
    (refusal) => refusalReply(refusal.afterTap),
  );
  return { message, isSettled: message.live === undefined };
}
