import type { ScenarioSummary } from '../../src/game/tables/types.js';
import { nameChoices } from '../../src/replies/kit/choices.js';
import type { Autocompleter } from '../../src/slash/dispatch/command.js';
import { name } from '../../src/slash/dispatch/options.js';

export const scenarioName = name('Which scenario, if not the running one');

export function completeScenario(...states: ScenarioSummary['state'][]): Autocompleter<unknown> {
  return ({ seat, typed }, game) => nameChoices(game.suggestScenarios(seat, typed, states));
}

export const completeAnyScenario = completeScenario('running', 'paused', 'ended');
