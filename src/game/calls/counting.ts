// Counts a cast or a roll as the answer to a call, whether it came from the card's buttons or was typed.

import { statNamed } from '../../engine/dice/stats.js';
import type { CallRow } from '../../store/calls.js';
import type { Character } from '../../store/characters.js';
import type { Scenario } from '../../store/scenarios.js';
import type { BookSpell } from '../../store/spells.js';
import { LIMITS } from '../../text/limits.js';
import type { Named } from '../../text/names.js';
import { fold } from '../../text/names.js';
import { diceOfStat } from '../characters/named-stats.js';
import { entryById } from '../journal/recorded.js';
import { testPool } from '../play/pool.js';
import type { Table } from '../table/table.js';
import { sightOf } from '../table/visibility.js';
import { ableToAnswer, castCalledFor, isClosed, seenFromCard } from './card.js';

/** A cast or a roll that has just been journalled. `call` is the call whose button made it, if any. */
interface Made {
  readonly entry: number;
  readonly character: Character;
  readonly call?: number;
}

function awaits(table: Table, call: CallRow, { entry, character }: Made): boolean {
  const lines = table.store.calls.lines.all(call.id);
  const line = lines.find(({ user }) => user === character.user);
  const hasPlace = line ? line.entry === null : call.forPlayer === null && lines.length < LIMITS.answers;
  return (
    hasPlace &&
    character.user !== null &&
    (call.character ?? character.id) === character.id &&
    ableToAnswer(table, call, [character]).length > 0 &&
    !isClosed(table, call) &&
    // Showing a secret cast or a hidden spell on the card would give its level away.
    sightOf(seenFromCard(table, call), 'channel', { entry: entryById(table, entry) }).figures
  );
}

/** Returns true if the entry answered a call without its button. With several open calls, it answers the newest. */
function countAnswer(table: Table, scenario: Scenario, made: Made, isCalledFor: (call: CallRow) => boolean): boolean {
  const { calls } = table.store;
  const { entry, character } = made;
  const call =
    made.call ?? calls.open.all(scenario.id).find((each) => isCalledFor(each) && awaits(table, each, made))?.id;
  if (call !== undefined) calls.setLine.run(call, character.player, character.id, entry);
  return call !== made.call;
}

/** A call that names no spell takes any spell of its level, and one that names a label also takes the bare level. */
export function countCast(
  table: Table,
  scenario: Scenario,
  made: Made,
  cast: { spell?: BookSpell; label?: string; level?: number; modifier?: number },
): boolean {
  return countAnswer(table, scenario, made, (call) => {
    const { spell, name, level } = castCalledFor(table, call);
    const isSameSpell = spell ? spell.id === cast.spell?.id : !name || !cast.label || fold(name) === fold(cast.label);
    return call.stat === null && isSameSpell && level === cast.level && (call.modifier ?? 0) === (cast.modifier ?? 0);
  });
}

export function countRoll(
  table: Table,
  scenario: Scenario,
  made: Made,
  roll: { stat: Named; pool: number; against?: number },
): boolean {
  return countAnswer(table, scenario, made, ({ stat, against, modifier }) => {
    if (stat === null || statNamed(stat).key !== roll.stat.key || against !== (roll.against ?? null)) return false;
    return roll.pool === testPool(diceOfStat(table, made.character, roll.stat) ?? 0, modifier ?? 0);
  });
}
