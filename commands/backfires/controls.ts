// Shows a GM the backfire table, and handles the buttons and the form under it.

import type { Game } from '../../src/game/game.js';
import {
  backfiresRemovedReply,
  noBackfiresReply,
  PASTED_LENGTH,
  pasteFormReply,
} from '../../src/replies/backfires/backfire-table.js';
import { BACKFIRES_FORM, PASTE_BACKFIRES, REMOVE_BACKFIRES } from '../../src/replies/backfires/controls.js';
import type { Message } from '../../src/replies/kit/reply.js';
import { type HandlerContext, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { required, text } from '../../src/slash/dispatch/options.js';
import { importFile } from '../../src/slash/imports/import.js';
import { uploadOfText } from '../../src/slash/imports/upload.js';
import type { DeferredReply } from '../../src/slash/jobs/job-runner.js';

export async function showBackfires(
  { seat, jobs, request }: HandlerContext,
  game: Game,
): Promise<Message | DeferredReply> {
  if (game.backfireList(seat) === undefined) return noBackfiresReply();
  await jobs.countHeavyRequest(seat);
  return jobs.later(seat, { private: true }, () => jobs.run('exportBackfires', seat, request.sizeLimit));
}

// The pasted text is not tidied, because tabs in it may separate columns.
const rows = required(text('One backfire on each line', PASTED_LENGTH, String));

export const backfireControls = [
  onPress(PASTE_BACKFIRES, ({ seat }, game) => {
    game.permit(seat, 'keepBackfires');
    return pasteFormReply();
  }),
  onSubmit(BACKFIRES_FORM, { rows }, (call, game) =>
    importFile(call, game, { kind: 'backfires' }, uploadOfText(call.fields.rows)),
  ),
  onPress(REMOVE_BACKFIRES, ({ seat, state }, game) => {
    game.removeBackfires(seat, state.list);
    return backfiresRemovedReply();
  }),
];
