// Counts a cast or a roll as the answer to a call, whether it came from the card's buttons, was typed, or was revealed.

import { statNamed } from '../../engine/dice/stats.js';
import type { CallRow } from '../../store/calls/calls.js';
import type { Character } from '../../store/characters/characters.js';
import type { EntryRow } from '../../store/journal/journal.js';
import { LIMITS } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { diceOfStat } from '../characters/named-stats.js';
import { testDetailOf } from '../journal/entries.js';
import { entryById } from '../journal/entry-results.js';
import { effectsOnTest, testPool } from '../rolls/test-pool.js';
import type { Table } from '../tables/table.js';
import { visibilityOf } from '../tables/visibility.js';
import { ableToAnswer, castCalledFor, isClosed, tableAsCardReadersSeeIt } from './card.js';

function awaits(table: Table, call: CallRow, entry: EntryRow, character: Character): boolean {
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
    visibilityOf(tableAsCardReadersSeeIt(table, call), 'channel', { entry }).figures
  );
}

/**
 * True if a cast matches a call. A call with no spell accepts any spell of its level, and one for a spell outside the
 * book accepts the bare level too.
 */
function isCastCalledFor(table: Table, call: CallRow, cast: EntryRow): boolean {
  const { spell, name, level = null } = castCalledFor(table, call);
  const isSameSpell = spell ? spell.id === cast.spellId : !name || !cast.spell || fold(name) === fold(cast.spell);
  return isSameSpell && level === cast.level && (call.modifier ?? 0) === (cast.modifier ?? 0);
}

function isCalledFor(table: Table, call: CallRow, entry: EntryRow, character: Character): boolean {
  if (call.stat === null) return entry.kind === 'cast' && isCastCalledFor(table, call, entry);
  const { stat, contest } = testDetailOf(table, entry);
  const called = statNamed(call.stat);
  if (!stat || statNamed(stat).key !== called.key || call.against !== (contest?.against ?? null)) return false;
  return (
    entry.dice.length ===
    testPool(diceOfStat(table, character, called) ?? 0, call.modifier ?? 0, effectsOnTest(table, character))
  );
}

function newestCallAnswered(table: Table, id: number, character: Character): number | undefined {
  const open = table.hasOpenCalls ? table.store.calls.openFor.all(id) : [];
  if (open.length === 0) return undefined;
  const entry = entryById(table, id);
  return open.find((call) => isCalledFor(table, call, entry, character) && awaits(table, call, entry, character))?.id;
}

/**
 * Counts an entry that has just been made or revealed. `pressed` is the call whose button made it. Returns true if the
 * entry answered a call without its button.
 */
export function countAnswer(table: Table, entry: number, character: Character, pressed?: number): boolean {
  const call = pressed ?? newestCallAnswered(table, entry, character);
  if (call !== undefined) table.store.calls.setLine.run(call, character.player, character.id, entry);
  return call !== pressed;
}
