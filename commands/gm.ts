import { inPlace } from '../src/replies/kit/reply.js';
import { gmRemovedReply, gmsAddedReply, gmsReply } from '../src/replies/table/gms.js';
import { type CommandGroup, defineButton, defineCommand } from '../src/slash/command.js';
import { required, userOrRole } from '../src/slash/options.js';
import { stateNumber } from './shared.js';

const who = required(userOrRole('A user or a role'));

const add = defineCommand({
  name: 'add',
  description: 'Make a user or a role GM here, or take the open seat',
  options: { who },
  run: ({ seat, options }, game) => gmsAddedReply(game.addGm(seat, options.who)),
});

const remove = defineCommand({
  name: 'remove',
  description: 'GM or moderator: unseat a GM',
  options: { who },
  run: ({ seat, options }, game) => gmRemovedReply(game.removeGm(seat, options.who)),
});

const list = defineCommand({
  name: 'list',
  description: 'See who is GM here',
  options: {},
  run: ({ seat }, game) => gmsReply(game.listGms(seat), 0),
  buttons: [
    defineButton({
      name: 'gms',
      options: { offset: stateNumber },
      run: ({ seat, options }, game) => inPlace(gmsReply(game.listGms(seat), options.offset)),
    }),
  ],
});

export const gm: CommandGroup = { name: 'gm', description: 'Who runs this table', subcommands: [add, remove, list] };
