// The buttons, menus and form of an import's preview.

import { NOTATION_LIMITS, readNotation } from '../../src/engine/dice/notation.js';
import type { Game } from '../../src/game/game.js';
import type { Seat } from '../../src/game/tables/types.js';
import {
  CHANGE_DICE,
  DICE_FORM,
  IMPORT,
  PICK_MEANING,
  PICK_TABLE,
  SET_DICE,
  SET_HEADING,
  SET_MEANING,
  SHOW_COLUMN,
} from '../../src/replies/imports/controls.js';
import { diceFormReply, LEAVE_OUT, previewReply } from '../../src/replies/imports/preview.js';
import { NUMBER } from '../../src/replies/kit/control.js';
import { turnedTo } from '../../src/replies/kit/pages.js';
import { inPlace, type Message } from '../../src/replies/kit/reply.js';
import { onPick, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { text } from '../../src/slash/dispatch/options.js';
import { acceptPreview, correctPreview } from '../../src/slash/imports/import.js';

function redraw(seat: Seat, { upload, column }: { upload: number; column?: number }, game: Game): Message {
  return previewReply(upload, game.waitingPreview(seat, upload), { column });
}

export const importControls = [
  onPress(IMPORT, (call, game) => acceptPreview(call, game, call.state.upload)),
  onPick(PICK_MEANING, redraw, (call, game) => {
    const { state, choice } = call;
    return correctPreview(call, game, state.upload, {
      column: state.column,
      meaning: choice === LEAVE_OUT ? undefined : choice,
    });
  }),
  onPick(SHOW_COLUMN, redraw, ({ seat, state: { upload }, choice }, game) => {
    const columnsFrom = turnedTo(choice);
    const view = columnsFrom === undefined ? { column: NUMBER.read(choice) } : { columnsFrom };
    return inPlace(previewReply(upload, game.waitingPreview(seat, upload), view));
  }),
  onPick(PICK_TABLE, redraw, (call, game) => {
    const { seat, state, choice } = call;
    const tablesFrom = turnedTo(choice);
    if (tablesFrom === undefined) return correctPreview(call, game, state.upload, { table: NUMBER.read(choice) });
    return inPlace(previewReply(state.upload, game.waitingPreview(seat, state.upload), { tablesFrom }));
  }),
  onPress(SET_MEANING, (call, game) => {
    const { upload, column, meaning } = call.state;
    return correctPreview(call, game, upload, { column, meaning });
  }),
  onPress(SET_HEADING, (call, game) =>
    correctPreview(call, game, call.state.upload, { hasHeading: call.state.hasHeading }),
  ),
  onPress(SET_DICE, (call, game) => correctPreview(call, game, call.state.upload, { dice: call.state.dice })),
  onPress(CHANGE_DICE, ({ seat, state }, game) => diceFormReply(state.upload, game.waitingPreview(seat, state.upload))),
  onSubmit(DICE_FORM, { dice: text('The dice', NOTATION_LIMITS.length) }, (call, game) => {
    const { dice = '' } = call.fields;
    if (dice) readNotation(dice);
    return correctPreview(call, game, call.state.upload, { dice });
  }),
];
