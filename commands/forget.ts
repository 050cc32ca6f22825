import type { Game } from '../src/game/game.js';
import type { Message } from '../src/replies/kit/reply.js';
import { FORGET } from '../src/replies/table/controls.js';
import { confirmForgetReply, forgottenReply, notYetForgottenReply } from '../src/replies/table/forget.js';
import { defineCommand, onPress } from '../src/slash/command.js';
import { orAfter, retryWhileBusy } from '../src/slash/waiting.js';

const SCRUB_WAIT_MS = 1000;

function isScrubbedSoon(game: Game): Promise<boolean> {
  return orAfter(
    SCRUB_WAIT_MS,
    game.scrubbed().then(() => true),
    false,
  );
}

/** It says "erased" only once that is true of the file. The scrub goes on either way. */
async function outcome(game: Game): Promise<Message> {
  while (!(await isScrubbedSoon(game))) if (game.isScrubStuck()) return notYetForgottenReply();
  return forgottenReply();
}

export const forget = defineCommand({
  name: 'forget',
  description: 'Erase yourself from every table',
  options: {},
  run: ({ seat }) => confirmForgetReply(seat.user),
  controls: [
    onPress(FORGET, async ({ seat, state, jobs }, game) => {
      game.permit(seat, 'forget', state.user);
      await jobs.countHeavyRequest(seat);
      const areNamesGone = await retryWhileBusy(() => game.forget(seat, state.user));
      if (areNamesGone && (await isScrubbedSoon(game))) return forgottenReply();
      return { kind: 'later', private: true, replaces: true, isCommitted: true, finish: () => outcome(game) };
    }),
  ],
});
