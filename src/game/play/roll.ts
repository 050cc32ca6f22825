import { rollContest } from '../../engine/dice/contest.js';
import { rollDice } from '../../engine/dice/roll.js';
import { chooseCharacter } from '../characters/choose.js';
import { record } from '../journal/record.js';
import type { Recorded, RollEntry } from '../journal/types.js';
import { runningOrOpened } from '../table/scenarios.js';
import type { Table } from '../table/table.js';

/** The game's ordinary test: it drains nothing, and is journalled so that it can be checked. */
export function roll(
  table: Table,
  options: { dice: number; against?: number; character?: string; note?: string; secret?: boolean },
): Recorded<RollEntry> {
  const character = options.character === undefined ? undefined : chooseCharacter(table, options, 'cast');
  const scenario = runningOrOpened(table);
  return record(table, scenario, {
    kind: 'roll',
    inSecret: options.secret,
    dice: rollDice(scenario.secret, table.seat.request, options.dice),
    test: options.against
      ? { contest: rollContest(scenario.secret, table.seat.request, options.dice, options.against) }
      : undefined,
    note: options.note,
    changes: character ? [{ character, drain: 0, spent: 0 }] : [],
  });
}
