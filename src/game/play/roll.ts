import { rollDice } from '../../engine/dice/roll.js';
import { chooseCharacter } from '../characters/choose.js';
import { updateCharacter } from '../characters/profile.js';
import { changeTo, record } from '../journal/record.js';
import type { Recorded, RollEntry } from '../journal/types.js';
import { runningOrOpened } from '../table/scenarios.js';
import { inRoom, type Table } from '../table/table.js';

/** The game's ordinary test: it drains nothing, and is journalled so that it can be checked. */
export function roll(
  table: Table,
  options: { dice: number; character?: string; note?: string; secret?: boolean },
): Recorded<RollEntry> {
  const secret = options.secret === true;
  const isSecret = secret || inRoom(table);
  const was = options.character === undefined ? undefined : chooseCharacter(table, options, 'cast');
  const character = was && updateCharacter(table, was, isSecret ? was : { ...was, secretName: 0 });
  const scenario = runningOrOpened(table);
  return record(table, scenario, {
    kind: 'roll',
    secret,
    dice: rollDice(scenario.secret, table.seat.request, options.dice),
    note: options.note,
    changes: character ? [changeTo(character, { drain: 0, spent: 0, secret: isSecret })] : [],
  });
}
