import type { CommandList } from '../src/slash/dispatch/command.js';
import { status } from './board/status.js';
import { call } from './calls/call.js';
import { cast } from './casting/cast.js';
import { odds } from './casting/odds.js';
import { adjust } from './characters/adjust.js';
import { character } from './characters/character.js';
import { rest } from './characters/rest.js';
import { exportJournal } from './journal/export.js';
import { history } from './journal/history.js';
import { undo } from './journal/undo.js';
import { roll } from './rolls/roll.js';
import { spell } from './spells/spell.js';
import { spellcost } from './spells/spellcost.js';
import { forget } from './tables/forget.js';
import { gm } from './tables/gm.js';
import { help } from './tables/help.js';
import { scenario } from './tables/scenario.js';
import { table } from './tables/table.js';
import { effect } from './time/effect.js';

/** Every command, in the order that /help and the manual list them. */
export const commands: CommandList = [
  cast,
  odds,
  roll,
  status,
  spellcost,
  spell,
  character,
  scenario,
  table,
  call,
  effect,
  rest,
  adjust,
  undo,
  gm,
  history,
  exportJournal,
  forget,
  help,
];
