import type { Message } from '../../src/replies/kit/reply.js';
import { FORGET } from '../../src/replies/tables/controls.js';
import { confirmForgetReply, forgottenReply, notYetForgottenReply } from '../../src/replies/tables/forget.js';
import { defineCommand, onPress } from '../../src/slash/dispatch/command.js';
import { isDoneSoon, untilScrubbed } from '../../src/slash/dispatch/scrubbing.js';
import { retryWhileBusy } from '../../src/slash/dispatch/waiting.js';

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
      const scrub = game.scrubbed();
      if (areNamesGone && (await isDoneSoon(scrub))) return forgottenReply();
      // The reply says "erased" only once the text has left the file. The scrub continues whichever reply is sent.
      const finish = async (): Promise<Message> =>
        (await untilScrubbed(game, scrub)) ? forgottenReply() : notYetForgottenReply();
      return { kind: 'later', private: true, replaces: true, isCommitted: true, finish };
    }),
  ],
});
