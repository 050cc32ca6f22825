import { rollDice } from '../../engine/dice/roll.js';
import { record } from '../journal/record.js';
import { runningOrOpened } from '../table/scenarios.js';
import type { Table } from '../table/table.js';
import type { Recorded } from '../types.js';

/** The game's ordinary test: it drains nothing, and is journalled so that it can be checked. */
export function roll(table: Table, options: { dice: number; note?: string; secret?: boolean }): Recorded {
  const scenario = runningOrOpened(table);
  const dice = rollDice(scenario.secret, table.seat.request, options.dice);
  return record(table, scenario, {
    kind: 'roll',
    secret: options.secret === true,
    dice,
    note: options.note,
    changes: [],
  });
}
