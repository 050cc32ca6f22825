import { openTable } from '../tables/table.js';
import type { Transactions } from '../transactions.js';
import {
  effectsToEnd,
  endEffect,
  entriesToUndo,
  panelOf,
  permitPanel,
  resumeScenario,
  retiredCharacters,
  stoppedScenarios,
} from './panel.js';
import { nameOfSpell, spellOnPanel, spellsOnPanel } from './spellbook.js';

export function panelMoves({ reads, writes, idempotentWrite }: Transactions) {
  return {
    panel: reads(panelOf),
    permitPanel: reads(permitPanel),
    effectsToEnd: reads(effectsToEnd),
    entriesToUndo: reads(entriesToUndo),
    endEffect: writes(endEffect),
    stoppedScenarios: reads(stoppedScenarios),
    resumeScenario: writes(resumeScenario),
    retiredCharacters: reads(retiredCharacters),
    // The table is opened, because the sample spells have no ids for a menu to hold until then.
    spellsOnPanel: idempotentWrite(spellsOnPanel, openTable),
    nameOfSpell: reads(nameOfSpell),
    spellOnPanel: reads(spellOnPanel),
  };
}
