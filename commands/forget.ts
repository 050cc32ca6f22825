import type { Message } from '../src/replies/kit/reply.js';
import { FORGET } from '../src/replies/table/controls.js';
import { confirmForgetReply, forgottenReply } from '../src/replies/table/forget.js';
import { defineCommand, onPress } from '../src/slash/command.js';
import { orAfter, retryWhileBusy } from '../src/slash/waiting.js';

// The reply waits for the file to be scrubbed, unless that would make it late. The scrub goes on either way.
const SCRUB_WAIT_MS = 1000;

export const forget = defineCommand({
  name: 'forget',
  description: 'Erase yourself from every table',
  options: {},
  run: ({ seat }) => confirmForgetReply(seat.user),
  controls: [
    onPress(FORGET, async ({ seat, state, jobs }, game) => {
      game.permit(seat, 'forget', state.user);
      await jobs.countHeavyRequest(seat);
      if (!(await retryWhileBusy(() => game.forget(seat, state.user)))) {
        const finish = (): Promise<Message> => game.scrubbed().then(forgottenReply);
        return { kind: 'later', private: true, replaces: true, isCommitted: true, finish };
      }
      await orAfter(SCRUB_WAIT_MS, game.scrubbed(), undefined);
      return forgottenReply();
    }),
  ],
});
