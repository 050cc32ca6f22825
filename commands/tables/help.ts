import { HELP_TOPICS, helpReply } from '../../src/replies/tables/help.js';
import { defineCommand } from '../../src/slash/dispatch/command.js';
import { choice } from '../../src/slash/dispatch/options.js';

export const help = defineCommand({
  name: 'help',
  description: 'How to start, the rules and the commands',
  options: { topic: choice('What to read about', HELP_TOPICS) },
  run: ({ seat, options, commands }, game) =>
    helpReply(
      options.topic ?? 'start',
      commands.map(({ name }) => name),
      game.rules(seat),
      game.isEmptyTable(seat),
    ),
});
