import type { ChangeRow, EntryRow } from '../../store/journal.js';
import type { Scenario } from '../../store/scenarios.js';
import { quote, Refusal } from '../../text/refusal.js';
import { chooseCharacter } from '../characters/choose.js';
import { watchEntry } from '../live-messages/tracking.js';
import { revivedBy, takeTimeBack, timedAt } from '../play/clock.js';
import { takeOutOfForce } from '../play/in-force.js';
import { refundEffects } from '../play/pool.js';
import { permit } from '../table/permissions.js';
import { requireRunning } from '../table/scenarios.js';
import { mustExist, type Table } from '../table/table.js';
import { amended } from '../table/visibility.js';
import { seeEntry } from './entries.js';
import type { Taken } from './record.js';
import { record } from './record.js';
import { entryById } from './recorded.js';
import type { Recorded, UndoEntry } from './types.js';

/** By its number, by a button's id, or else the latest that stands: of all, or of one character. */
interface Which {
  readonly character?: number;
  readonly number?: number;
  readonly id?: number;
}

/** Its reply offers to undo the `later` entry. */
export class BuiltOn extends Refusal {
  constructor(readonly later: Pick<EntryRow, 'id' | 'number'>) {
    super(
      `A later entry changed one of the same characters. Undo #${later.number} first, with the button or /undo entry:${later.number}, or correct the total with /adjust.`,
    );
  }
}

function targetOf(table: Table, scenario: Scenario, { number, id, character }: Which): EntryRow {
  const { journal } = table.store;
  if (id !== undefined) return entryById(table, id);
  if (character !== undefined) {
    const { name } = chooseCharacter(table, { character }, 'undo');
    const latest = journal.lastStandingOf.get(scenario.id, character);
    if (latest) return latest;
    throw new Refusal(
      `${quote(name)} has nothing left to undo in this scenario. Choose Everyone to undo the table’s latest.`,
    );
  }
  const row =
    number === undefined ? journal.lastStanding.get(scenario.id) : journal.between.get(scenario.id, number, number);
  if (row) return row;
  const lack = number === undefined ? 'no cast, rest or adjustment left to undo' : `no entry #${number}`;
  throw new Refusal(`The running scenario has ${lack}. /history shows its entries.`);
}

function requireUndoable(table: Table, scenario: Scenario, target: EntryRow): void {
  const { number, kind } = target;
  if (target.scenario !== scenario.id) {
    throw new Refusal(`#${number} belongs to another scenario. Only the running one’s entries can be undone.`);
  }
  if (target.undone) throw new Refusal(`#${number} is already undone. /history shows what stands.`);
  // A roll that answers a call has used up that player's answer, and nothing builds on it.
  if (kind === 'roll' && table.store.calls.isAnswer.get(target.id)) return;
  if (kind === 'roll' || kind === 'undo') {
    const what = kind === 'roll' ? 'a roll, which changed nothing' : 'an undo';
    throw new Refusal(
      `#${number} is ${what}. Only a cast, rest or adjustment can be undone; /adjust corrects a total.`,
    );
  }
  const later = table.store.journal.builtOn.get({ id: target.id, scenario: scenario.id, number });
  if (later !== undefined) {
    throw new BuiltOn(mustExist(table.store.journal.between.get(scenario.id, later, later)));
  }
}

/** It may have been edited or given away since, and a deleted character has only its drain. */
function asItStands({ store, id }: Table, scenario: Scenario, change: ChangeRow): Taken['character'] {
  const character = store.characters.byId.get(id, change.character);
  if (character) return character;
  const { drain = 0, spent = 0 } = store.journal.reservoir.get(change.character, scenario.id) ?? {};
  return { ...change, id: change.character, player: change.owner, drain, spent };
}

export function undo(table: Table, which: Which): Recorded<UndoEntry> {
  permit(table, 'undo');
  const { store } = table;
  const scenario = requireRunning(table);
  const target = targetOf(table, scenario, which);
  requireUndoable(table, scenario, target);

  const made = store.journal.changes.all(target.id);
  const changes = made.map((change) => ({
    character: asItStands(table, scenario, change),
    drain: -change.drain,
    spent: -change.spent,
  }));
  store.journal.markUndone.run(target.id);
  watchEntry(table, target.id);
  refundEffects(table, target);
  takeOutOfForce(table, target);
  takeTimeBack(table, target);
  const of = { secret: target.secret === 1, secretChanges: made.map(({ secret }) => secret === 1) };
  const recorded = record(table, scenario, { kind: 'undo', of, undoes: target.number, changes });
  const timed = target.passes === null ? [] : timedAt(table);
  return amended(recorded, (audience) => ({
    takenBack: seeEntry(table, target, audience),
    revived: revivedBy(table, audience, timed, target),
  }));
}
