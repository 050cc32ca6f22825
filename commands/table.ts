import { joinedReply, leftReply, tableReply } from '../src/replies/table/channels.js';
import { type CommandGroup, defineCommand } from '../src/slash/command.js';
import { boolean, channel, required } from '../src/slash/options.js';

const join = defineCommand({
  name: 'join',
  description: 'GM: make this channel play at another channel’s table',
  options: {
    channel: required(channel('A channel of the table to join')),
    secret: boolean('Make this a GM’s screen: what is done here is secret outside it'),
  },
  run: ({ seat, options }, game) => joinedReply(game.joinTable(seat, options)),
});

const leave = defineCommand({
  name: 'leave',
  description: 'GM: give this channel its own game back',
  options: {},
  run: ({ seat }, game) => leftReply(game.leaveTable(seat)),
});

const show = defineCommand({
  name: 'show',
  description: 'See this table’s channels, GMs and scenario',
  options: {},
  run: ({ seat }, game) => tableReply(game.showTable(seat)),
});

export const table: CommandGroup = {
  name: 'table',
  description: 'One game over several channels',
  subcommands: [join, leave, show],
};
