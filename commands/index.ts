import type { CommandList } from '../src/slash/command.js';
import { adjust } from './adjust.js';
import { call } from './call.js';
import { cast } from './cast.js';
import { character } from './character.js';
import { effect } from './effect.js';
import { exportJournal } from './export.js';
import { forget } from './forget.js';
import { gm } from './gm.js';
import { help } from './help.js';
import { history } from './history.js';
import { odds } from './odds.js';
import { rest } from './rest.js';
import { roll } from './roll.js';
import { scenario } from './scenario.js';
import { spell } from './spell.js';
import { spellcost } from './spellcost.js';
import { status } from './status.js';
import { table } from './table.js';
import { undo } from './undo.js';

/** In the order that /help and the manual list them. */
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
