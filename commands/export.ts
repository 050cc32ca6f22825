import { defineCommand } from '../src/slash/command.js';
import { completeAnyScenario, scenarioName } from './options/scenarios.js';

export const exportJournal = defineCommand({
  name: 'export',
  description: 'Get a scenario’s journal as JSON and Markdown',
  options: { scenario: scenarioName },
  complete: { scenario: completeAnyScenario },
  async run({ seat, options, request: { sizeLimit = Number.POSITIVE_INFINITY }, jobs }, game) {
    const journal = game.journal(seat, options.scenario);
    await jobs.countHeavyRequest(seat);
    return jobs.later(seat, { private: true }, () => jobs.run('exportJournal', seat, journal, sizeLimit));
  },
});
