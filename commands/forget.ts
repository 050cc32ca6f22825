import { confirmForgetReply, forgottenReply } from '../src/replies/table/forget.js';
import { defineButton, defineCommand } from '../src/slash/command.js';
import { required, text } from '../src/slash/options.js';
import { LIMITS } from '../src/text/limits.js';

export const forget = defineCommand({
  name: 'forget',
  description: 'Erase yourself from every table',
  options: {},
  run: ({ seat }) => confirmForgetReply(seat.user),
  buttons: [
    defineButton({
      name: 'forget',
      options: { user: required(text('Who asked', LIMITS.description)) },
      run: ({ seat, options }, game) => {
        game.forget(seat, options.user);
        return forgottenReply();
      },
    }),
  ],
});
