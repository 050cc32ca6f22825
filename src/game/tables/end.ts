// Ends a scenario for good, which reveals its secret.

import { outlastsScenario, takeAlong, timeBetweenScenarios } from '../time/take-along.js';
import type { ScenarioEnded } from '../time/types.js';
import { runningOrPlaceholderScenario, scenarioById, scenarioToEnd, summarizeScenario } from './scenarios.js';
import type { Table } from './table.js';
import { addToRestoreRecord } from './table.js';

export function endScenario(table: Table, id: number): ScenarioEnded {
  scenarioToEnd(table, id);
  const scenario = scenarioById(table, id);
  const isRunning = scenario.state === 'running';
  const passed = isRunning ? timeBetweenScenarios(table, scenario) : undefined;
  table.store.scenarios.setState.run('ended', id);
  addToRestoreRecord(table);
  // What lasts waits in a placeholder, so that sheets, odds and the next cast all see it before a GM starts a scenario.
  if (isRunning && outlastsScenario(table, scenario)) takeAlong(table, scenario, runningOrPlaceholderScenario(table));
  return { ...summarizeScenario(scenarioById(table, id)), passed };
}
