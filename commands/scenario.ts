import { inPlace } from '../src/replies/kit/reply.js';
import {
  confirmEndReply,
  endedReply,
  renamedReply,
  scenariosReply,
  startedReply,
} from '../src/replies/table/scenarios.js';
import { type CommandGroup, defineButton, defineCommand } from '../src/slash/command.js';
import { boolean, name, required } from '../src/slash/options.js';
import { cancel, completeScenario, stateNumber } from './shared.js';

const start = defineCommand({
  name: 'start',
  description: 'GM: start a scenario, or resume a paused one',
  options: {
    name: required(name('A new name, or a paused scenario’s')),
    separate: boolean('Make this thread a table of its own'),
  },
  complete: { name: completeScenario('paused') },
  run: ({ seat, options }, game) => startedReply(game.startScenario(seat, options)),
});

const rename = defineCommand({
  name: 'rename',
  description: 'GM: rename the running scenario',
  options: { name: required(name('Its new name')) },
  run: ({ seat, options }, game) => renamedReply(game.renameScenario(seat, options.name)),
});

const end = defineCommand({
  name: 'end',
  description: 'GM: end a scenario for good, and reveal the secret behind its dice',
  options: { name: name('Which scenario, if not the running one') },
  complete: { name: completeScenario('running', 'paused') },
  run: ({ seat, options }, game) => confirmEndReply(game.scenarioToEnd(seat, options.name)),
  buttons: [
    cancel,
    defineButton({
      name: 'end',
      options: { scenario: stateNumber },
      run: ({ seat, options }, game) => endedReply(game.endScenario(seat, options.scenario)),
    }),
  ],
});

const list = defineCommand({
  name: 'list',
  description: 'See this table’s scenarios and their commitments',
  options: {},
  run: ({ seat }, game) => scenariosReply(game.listScenarios(seat), 0),
  buttons: [
    defineButton({
      name: 'scenarios',
      options: { offset: stateNumber },
      run: ({ seat, options }, game) => inPlace(scenariosReply(game.listScenarios(seat), options.offset)),
    }),
  ],
});

export const scenario: CommandGroup = {
  name: 'scenario',
  description: 'The stretches of play that drain lasts for',
  subcommands: [start, rename, end, list],
};
