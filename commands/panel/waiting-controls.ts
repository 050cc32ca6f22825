// Handles the panel's pages for backfires that wait to be narrated, and for open calls.

import { answeredReply } from '../../src/replies/calls/card.js';
import { narratedReply, narrationFormReply } from '../../src/replies/casting/result.js';
import { followedBy } from '../../src/replies/kit/reply.js';
import {
  PANEL_CALL,
  PANEL_CLOSE_CALL,
  PANEL_NARRATE,
  PANEL_NARRATION_FORM,
  PANEL_ROLL_THE_REST,
  SKIP_BACKFIRE,
} from '../../src/replies/panel/controls.js';
import { onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { narration } from '../casting/options.js';
import { drawOpenCall, drawPage } from './draw.js';

export const waitingControls = [
  onPress(PANEL_NARRATE, ({ seat, state }, game) =>
    narrationFormReply(game.backfireToNarrate(seat, state.entry), PANEL_NARRATION_FORM.id(state)),
  ),
  onSubmit(PANEL_NARRATION_FORM, { narration }, ({ seat, state, fields }, game) => {
    const news = narratedReply(game.narrateFromPanel(seat, state.entry, fields.narration));
    return followedBy(drawPage('narrate', seat, state, game), news);
  }),
  onPress(SKIP_BACKFIRE, ({ seat, state }, game) => {
    game.skipNarration(seat, state.entry, state.andEarlier);
    return drawPage('narrate', seat, state, game);
  }),

  onPress(PANEL_CALL, ({ seat, state }, game) => drawOpenCall(seat, state, game)),
  onPress(PANEL_ROLL_THE_REST, ({ seat, state }, game) => {
    const answers = game.rollTheRest(seat, state.call);
    return answeredReply(answers, drawOpenCall(seat, state, game));
  }),
  onPress(PANEL_CLOSE_CALL, ({ seat, state }, game) => {
    game.closeOpenCall(seat, state.call);
    return drawPage('main', seat, state, game);
  }),
];
