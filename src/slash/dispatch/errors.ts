// This file is the one place where an error is turned into a reply.

import { CannotCast } from '../../game/casting/refusals.js';
import { AmbiguousCharacter } from '../../game/characters/choose.js';
import { NobodyDrained } from '../../game/characters/rest.js';
import { BlockedByLaterEntry } from '../../game/journal/undo.js';
import { GmOnly } from '../../game/tables/permissions.js';
import type { Person } from '../../game/tables/types.js';
import { DatabaseUnavailable, RepeatedRequest } from '../../game/transactions.js';
import { cannotCastReply } from '../../replies/casting/cast.js';
import { diceReply } from '../../replies/casting/result.js';
import { changesReply, inTheWayReply } from '../../replies/characters/changes.js';
import { OutOfDateControl } from '../../replies/kit/control.js';
import { excerpt } from '../../replies/kit/fitting.js';
import { pasteableCommand } from '../../replies/kit/markup.js';
import { apologyReply, pickerReply, refusalReply, tryAgainReply } from '../../replies/kit/refusals.js';
import type { Message } from '../../replies/kit/reply.js';
import { BUTTON_TO } from '../../replies/panel/places.js';
import { gmOnlyReply } from '../../replies/tables/gms.js';
import { cleanLine } from '../../text/names.js';
import { Refusal, WrongValues } from '../../text/refusal.js';
import { sleep } from '../../text/sleep.js';
import type { Command } from './command.js';
import type { Log } from './log.js';
import type { Request } from './request.js';

// A repeated request waits this long. If two processes share a database, the one that acted has the fuller reply and
// should answer first.
const HEAD_START_MS = 150;

/** Rewrites the typed command with a `player` option added, for the user to paste. */
function retyped(request: Request, command: Command | undefined, player: Person): string {
  if (!command?.options.player) return '';
  const typed = Object.entries(request.values).flatMap(([name, value]) =>
    typeof value === 'object' ? [] : [[name, typeof value === 'string' ? excerpt(cleanLine(value), 64) : value]],
  );
  return pasteableCommand(command.name, { ...Object.fromEntries(typed), player });
}

function replyOfKind(refusal: Refusal, text: string, request: Request, command: Command | undefined): Message {
  if (refusal instanceof NobodyDrained) return { ...refusalReply(text), refused: false };
  if (refusal instanceof OutOfDateControl) {
    const reply = refusalReply('That button is out of date, so nothing was changed. Start again from one of these.');
    return { ...reply, buttons: [BUTTON_TO.sheet, BUTTON_TO.board, BUTTON_TO.panel] };
  }
  if (refusal instanceof BlockedByLaterEntry) return inTheWayReply(text, refusal.entry);
  if (refusal instanceof CannotCast) return cannotCastReply(text);
  if (refusal instanceof GmOnly) return gmOnlyReply(text, refusal.gms);
  if (refusal instanceof AmbiguousCharacter)
    return pickerReply(text, refusal.owners, (owner) => retyped(request, command, owner));
  return { ...refusalReply(text), wrongFields: refusal instanceof WrongValues ? refusal.names : [] };
}

/** Someone who tapped is never told to type a command, and is offered a button where the refusal has one. */
function replyToRefusal(refusal: Refusal, request: Request, command: Command | undefined): Message {
  if (request.kind !== 'press') return replyOfKind(refusal, refusal.message, request, command);
  const reply = replyOfKind(refusal, refusal.afterTap, request, command);
  const place = refusal.advice?.place;
  const { buttons = [] } = reply;
  return place && !buttons.some(({ id }) => id === BUTTON_TO[place].id)
    ? { ...reply, buttons: [...buttons, BUTTON_TO[place]] }
    : reply;
}

export async function replyToError(
  error: unknown,
  request: Request,
  command: Command | undefined,
  log: Log,
): Promise<Message> {
  const interaction = request.seat.request;
  if (error instanceof RepeatedRequest) {
    await sleep(HEAD_START_MS);
    const { dice, changes, message } = error;
    const reply = dice ? diceReply(dice) : changes ? changesReply(changes) : refusalReply(message);
    // A repeated request gets the same reply, without the parts that would otherwise be posted twice.
    return {
      ...reply,
      followUp: undefined,
      news: false,
      tells: undefined,
      live: undefined,
      forTable: undefined,
      repeat: true,
    };
  }
  if (error instanceof Refusal) return replyToRefusal(error, request, command);
  if (error instanceof DatabaseUnavailable) {
    log.warn({ interaction, cause: error.message }, 'The database is locked or full');
    return { ...tryAgainReply(), wrongFields: [] };
  }
  log.error({ interaction, err: error }, 'A request failed');
  return { ...apologyReply(interaction), buttons: [BUTTON_TO.history] };
}
