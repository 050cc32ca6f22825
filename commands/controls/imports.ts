// What can be pressed and picked under a file that waits.

import { IMPORT, IMPORT_THE_REST, PICK_COLUMN } from '../../src/replies/files/controls.js';
import { NO_COLUMN, questionsReply } from '../../src/replies/files/questions.js';
import { NUMBER } from '../../src/replies/kit/control.js';
import { turnedTo } from '../../src/replies/kit/pages.js';
import { inPlace } from '../../src/replies/kit/reply.js';
import { onPick, onPress } from '../../src/slash/command.js';
import { importWaiting } from '../../src/slash/imports/import.js';

export const importControls = [
  onPick(
    PICK_COLUMN,
    (seat, { upload }, game) => questionsReply(upload, game.waitingUpload(seat, upload)),
    ({ seat, state: { upload, question }, choice }, game) => {
      const offset = turnedTo(choice);
      if (offset !== undefined)
        return inPlace(questionsReply(upload, game.waitingUpload(seat, upload), { question, offset }));
      const column = choice === NO_COLUMN ? null : NUMBER.read(choice);
      return inPlace(questionsReply(upload, game.answerColumn(seat, upload, question, column)));
    },
  ),
  onPress(IMPORT, (call, game) => importWaiting(call, game, call.state.upload, false)),
  onPress(IMPORT_THE_REST, (call, game) => importWaiting(call, game, call.state.upload, true)),
];
