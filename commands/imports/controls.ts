// The buttons, menus and form of an import's preview.

import { NOTATION_LIMITS, readNotation } from '../../src/engine/dice/notation.js';
import type { Game } from '../../src/game/game.js';
import type { Seat } from '../../src/game/tables/types.js';
import {
  CHANGE_DICE,
  CHOOSE_FILE,
  FILE_FORM,
  IMPORT,
  PICK_MEANING,
  PICK_TABLE,
  SET_DICE,
  SET_HEADING,
  SET_MEANING,
  SHOW_COLUMN,
  TABLE_DICE_FORM,
} from '../../src/replies/imports/controls.js';
import { fileFormReply } from '../../src/replies/imports/file-form.js';
import { LEAVE_OUT, previewReply, tableDiceFormReply } from '../../src/replies/imports/preview.js';
import { NUMBER } from '../../src/replies/kit/control.js';
import { type Message, replacingMessage } from '../../src/replies/kit/reply.js';
import { onPick, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { boolean, file, required, text } from '../../src/slash/dispatch/options.js';
import { acceptPreview, correctPreview, importFile } from '../../src/slash/imports/import.js';

/** Draws the preview that a menu is on. `turned` says which of its long menus the offset belongs to. */
function previewWith(turned?: 'columnsFrom' | 'tablesFrom') {
  return (seat: Seat, { upload, column }: { upload: number; column?: number }, game: Game, offset?: number): Message =>
    previewReply(upload, game.waitingPreview(seat, upload), turned ? { [turned]: offset } : { column });
}

const fileFields = { file: required(file('The file to import')), replace: boolean('Replace'), hidden: boolean('Hide') };

export const importControls = [
  onPress(CHOOSE_FILE, ({ seat, state }, game) => {
    game.permitImport(seat, state.kind);
    return fileFormReply(state.kind);
  }),
  onSubmit(FILE_FORM, fileFields, (call, game) => {
    const { file, replace, hidden } = call.fields;
    // A box that is not ticked must not bring a hidden spell that is replaced into the open.
    return importFile(call, game, { kind: call.state.kind, replace, hidden: hidden || undefined }, file);
  }),
  onPress(IMPORT, (call, game) => acceptPreview(call, game, call.state.upload)),
  onPick(PICK_MEANING, previewWith(), (call, game) => {
    const { state, choice } = call;
    return correctPreview(call, game, state.upload, {
      column: state.column,
      meaning: choice === LEAVE_OUT ? undefined : choice,
    });
  }),
  onPick(SHOW_COLUMN, previewWith('columnsFrom'), ({ seat, state: { upload }, choice }, game) =>
    replacingMessage(previewReply(upload, game.waitingPreview(seat, upload), { column: NUMBER.read(choice) })),
  ),
  onPick(PICK_TABLE, previewWith('tablesFrom'), (call, game) =>
    correctPreview(call, game, call.state.upload, { table: NUMBER.read(call.choice) }),
  ),
  onPress(SET_MEANING, (call, game) => {
    const { upload, column, meaning } = call.state;
    return correctPreview(call, game, upload, { column, meaning });
  }),
  onPress(SET_HEADING, (call, game) =>
    correctPreview(call, game, call.state.upload, { hasHeading: call.state.hasHeading }),
  ),
  onPress(SET_DICE, (call, game) => correctPreview(call, game, call.state.upload, { dice: call.state.dice })),
  onPress(CHANGE_DICE, ({ seat, state }, game) =>
    tableDiceFormReply(state.upload, game.waitingPreview(seat, state.upload)),
  ),
  onSubmit(TABLE_DICE_FORM, { dice: text('The dice', NOTATION_LIMITS.length) }, (call, game) => {
    const { dice = '' } = call.fields;
    if (dice) readNotation(dice);
    return correctPreview(call, game, call.state.upload, { dice });
  }),
];
