import { exportReply } from '../src/replies/journal/export.js';
import { defineCommand } from '../src/slash/command.js';
import { name } from '../src/slash/options.js';
import { completeScenario } from './shared.js';

export const exportJournal = defineCommand({
  name: 'export',
  description: 'Get a scenario’s journal as JSON and Markdown',
  options: { scenario: name('Which scenario, if not the running one') },
  complete: { scenario: completeScenario('running', 'paused', 'ended') },
  run: ({ seat, options }, game) => exportReply(game.exportJournal(seat, options.scenario)),
});
