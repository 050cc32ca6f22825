import type { Game } from '../../src/game/game.js';
import { defineCommand, type HandlerContext } from '../../src/slash/dispatch/command.js';
import type { DeferredReply } from '../../src/slash/jobs/job-runner.js';
import { completeAnyScenario, scenarioName } from '../tables/scenario-options.js';

export async function sendJournal(
  { seat, request, jobs }: HandlerContext,
  game: Game,
  scenario?: string | number,
): Promise<DeferredReply> {
  const journal = game.journal(seat, scenario);
  await jobs.countHeavyRequest(seat);
  return jobs.later(seat, { private: true }, () => jobs.run('exportJournal', seat, journal, request.sizeLimit));
}

export const exportJournal = defineCommand({
  name: 'export',
  description: 'Get a scenario’s journal as JSON and Markdown',
  options: { scenario: scenarioName },
  complete: { scenario: completeAnyScenario },
  run: (call, game) => sendJournal(call, game, call.options.scenario),
});
