import type { Transactions } from '../transactions.js';
import { effectsToEnd, endEffect, panelOf, pausedScenarios, resumeScenario } from './panel.js';

export function panelMoves({ reads, writes }: Transactions) {
  return {
    panel: reads(panelOf),
    effectsToEnd: reads(effectsToEnd),
    endEffect: writes(endEffect),
    pausedScenarios: reads(pausedScenarios),
    resumeScenario: writes(resumeScenario),
  };
}
