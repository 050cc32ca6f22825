import type { ChangeRow, EntryRow } from '../../store/journal/journal.js';
import type { Scenario } from '../../store/tables/scenarios.js';
import { Refusal, see } from '../../text/refusal.js';
import { setCharacterTo } from '../characters/journalled.js';
import { watchEntry } from '../live-messages/tracking.js';
import { permit } from '../tables/permissions.js';
import { requireRunning } from '../tables/scenarios.js';
import { mustExist, type Table } from '../tables/table.js';
import type { Audience } from '../tables/visibility.js';
import { extendResult, visibilityOf } from '../tables/visibility.js';
import { allTimedThings, revivedBy, shiftTime } from '../time/clock.js';
import { refundEffects, useEffectsOnRedo } from '../time/effect-uses.js';
import { endAndRestoreEffects } from '../time/effects.js';
import { redoInForce, undoInForce } from '../time/in-force.js';
import type { TotalsChange } from './changes.js';
import type { UndoDetail } from './details.js';
import { detailOf, ROUND_SLOT } from './details.js';
import { seeEntry } from './entries.js';
import { asTableNews, entryById } from './entry-results.js';
import { recordEntry } from './record.js';
import type { EntryResult, UndoEntry } from './types.js';

/** The panel looks for its Undo after every move, so the search is bounded. An older entry is undone by its number. */
const ENTRIES_SEARCHED = 2000;

/** Thrown when another entry is in the way. Its reply has the button that undoes or redoes that entry. */
export class BlockedByLaterEntry extends Refusal {
  constructor(
    message: string,
    readonly entry: Pick<EntryRow, 'id' | 'kind' | 'number' | 'undoes'>,
  ) {
    super(message);
  }
}

/** Lists the latest entries that can be undone, newest first. With `character`, it lists those that touched it. */
export function latestUndoable({ store, id }: Table, count: number, character?: number): EntryRow[] {
  const scenario = store.scenarios.running.get(id)?.id ?? 0;
  const after = (store.journal.length.get(scenario) ?? 0) - ENTRIES_SEARCHED;
  return character === undefined
    ? store.journal.lastStanding.all(scenario, after, count)
    : store.journal.lastStandingOf.all(scenario, after, character, count);
}

function numbered({ store }: Table, scenario: number, number: number): EntryRow | undefined {
  return store.journal.between.get(scenario, number, number);
}

function targetOf(table: Table, scenario: Scenario, { number, id }: { number?: number; id?: number }): EntryRow {
  if (id !== undefined) return entryById(table, id);
  const row = number === undefined ? latestUndoable(table, 1)[0] : numbered(table, scenario.id, number);
  if (row) return row;
  const lack = number === undefined ? 'nothing left to undo' : `no entry #${number}`;
  throw new Refusal(`The running scenario has ${lack}.`, see('history', '/history shows its entries.'));
}

function requireInScenario({ id }: Scenario, { scenario, number }: EntryRow): void {
  if (scenario === id) return;
  throw new Refusal(`#${number} belongs to another scenario. Only the running one’s entries can be undone or redone.`);
}

function slotOf(table: Table, { id, kind }: EntryRow): string | undefined {
  const detail = kind === 'effect' || kind === 'adjust' ? detailOf(table, id, kind) : {};
  return 'slot' in detail && typeof detail.slot === 'string' ? detail.slot : undefined;
}

/** Names what two entries that must be taken back in order have both changed. */
function sharedSubject({ kind }: EntryRow, slot: string | undefined): { what: string; instead: string } {
  if (slot === ROUND_SLOT) return { what: 'the round', instead: 'carry on from this round' };
  if (slot) return { what: 'the same effect', instead: 'set the effect anew' };
  if (kind === 'effect') return { what: 'the same caster’s spells', instead: 'cast the spell anew' };
  const instead = kind === 'character' ? 'edit the character' : 'adjust the total';
  return { what: 'one of the same characters', instead };
}

function whyNotUndoable(table: Table, target: EntryRow): Refusal {
  const { id, number, kind, undone } = target;
  if (undone) return new Refusal(`#${number} is already undone.`, see('history', '/history shows what stands.'));
  if (kind === 'roll')
    return new Refusal(`#${number} is a roll, which changed nothing, so there is nothing to take back.`);
  const { inForce, redoes } = detailOf(table, id, 'undo');
  if (redoes)
    return new Refusal(`#${number} is a redo.`, {
      typed: `To take #${redoes} back again, type /undo entry:${redoes}`,
      tapped: `The panel’s Undo takes #${redoes} back again.`,
      place: 'panel',
    });
  return inForce
    ? new BlockedByLaterEntry(`#${number} is an undo. To bring #${target.undoes} back, press Redo.`, target)
    : new Refusal(`#${number} is an undo that cannot be taken back.`, {
        typed: '/adjust corrects a total.',
        tapped: 'Adjust corrects a total.',
        place: 'panelCharacter',
      });
}

function requireUndoable(table: Table, target: EntryRow): void {
  if (!target.undoable) throw whyNotUndoable(table, target);
  // A roll changes no totals, so no later entry can depend on it.
  if (target.kind === 'roll') return;
  const slot = slotOf(table, target);
  const later = table.store.journal.blocksUndo.get({ ...target, slot: slot ?? null });
  if (later === undefined) return;
  const { what, instead } = sharedSubject(target, slot);
  throw new BlockedByLaterEntry(
    `A later entry changed ${what}. Undo #${later} first, with the button, or ${instead}.`,
    mustExist(numbered(table, target.scenario, later)),
  );
}

/**
 * Returns a change's character as it is now. It may have been edited or given away since, and a deleted one has only
 * its drain left.
 */
function asItStands({ store, id }: Table, scenario: Scenario, change: ChangeRow): TotalsChange['character'] {
  const character = store.characters.byId.get(id, change.character);
  if (character) return character;
  const { drain = 0, spent = 0, damage = 0 } = store.journal.reservoir.get(change.character, scenario.id) ?? {};
  return { ...change, id: change.character, player: change.owner, drain, spent, damage };
}

/** Swaps the effects or the stats that an entry changed, to how they were before it or after it. */
function setBookkeepingTo(table: Table, entry: EntryRow, side: 'was' | 'now'): void {
  if (entry.kind === 'character') setCharacterTo(table, entry.id, side);
  const detail = entry.kind === 'effect' ? detailOf(table, entry.id, 'effect') : undefined;
  if (!detail || detail.action === 'dismissed') return;
  if (side === 'was') endAndRestoreEffects(table, entry.id, detail.began, detail.ended);
  else endAndRestoreEffects(table, entry.id, detail.ended, detail.began);
}

/**
 * Marks `target` as undone, and writes the entry that reverses its totals. `subject` is the entry to name in the reply,
 * which differs for a redo.
 */
function recordReversal(
  table: Table,
  scenario: Scenario,
  target: EntryRow,
  subject: EntryRow,
  detail: UndoDetail,
): EntryResult<UndoEntry> {
  const { journal } = table.store;
  journal.setUndone.run(1, target.id);
  watchEntry(table, target.id);
  const changes = journal.changes.all(target.id).map((change) => ({
    character: asItStands(table, scenario, change),
    drain: -change.drain,
    spent: -change.spent,
    damage: -change.damage,
    isTarget: change.isTarget === 1,
  }));
  // Whom a secret cast was aimed at stays secret, even if that character's totals are public.
  const isOpen = visibilityOf(table, 'table', { entry: subject }).name;
  const secretOf = new Map(
    journal.changes
      .all(subject.id)
      .map(({ character, secret, isTarget }) => [character, secret === 1 || (isTarget === 1 && !isOpen)]),
  );
  const secretChanges = changes.map(({ character }) => secretOf.get(character.id) === true);
  const of = { kind: subject.kind, secret: subject.secret === 1, secretChanges };
  const recorded = recordEntry(table, scenario, { kind: 'undo', of, undoes: target.number, detail, changes });
  const timed = subject.passes === null || target !== subject ? [] : allTimedThings(table);
  const current = entryById(table, subject.id);
  const see = (audience: Audience): Partial<UndoEntry> => ({
    subject: seeEntry(table, current, audience),
    revived: revivedBy(table, audience, timed, subject),
  });
  return isOpen ? asTableNews(recorded, see) : extendResult(recorded, see);
}

/** Takes back the entry with that number or id, or else the latest that can be undone. */
export function undo(table: Table, which: { number?: number; id?: number }): EntryResult<UndoEntry> {
  permit(table, 'undo');
  const scenario = requireRunning(table);
  const target = targetOf(table, scenario, which);
  requireInScenario(scenario, target);
  requireUndoable(table, target);

  refundEffects(table, target);
  setBookkeepingTo(table, target, 'was');
  shiftTime(table, target, -1);
  const inForce = undoInForce(table, target);
  return recordReversal(table, scenario, target, target, { slot: slotOf(table, target), inForce });
}

function requireRedoable(table: Table, undoing: EntryRow, slot: string | undefined): void {
  if (undoing.undone)
    throw new Refusal(`#${undoing.undoes} has been redone already.`, see('history', '/history shows what stands.'));
  const later = table.store.journal.blocksRedo.get({ ...undoing, slot: slot ?? null });
  if (later === undefined) return;
  const blocker = mustExist(numbered(table, undoing.scenario, later));
  const fix = blocker.kind === 'undo' ? `Redo #${blocker.undoes} first.` : `Undo #${later} first.`;
  const { what } = sharedSubject(undoing, slot);
  throw new BlockedByLaterEntry(
    `#${undoing.undoes} cannot come back yet, since #${later} has changed ${what}. ${fix}`,
    blocker,
  );
}

/** Takes back the undo with that id, so that the original entry counts again with the same dice. */
export function redo(table: Table, id: number): EntryResult<UndoEntry> {
  permit(table, 'undo');
  const scenario = requireRunning(table);
  const undoing = entryById(table, id);
  requireInScenario(scenario, undoing);
  const { inForce, slot } = detailOf(table, id, 'undo');
  if (undoing.kind !== 'undo' || !inForce)
    throw new Refusal(`#${undoing.number} cannot be redone.`, see('history', '/history shows what it is.'));
  requireRedoable(table, undoing, slot);

  const subject = mustExist(numbered(table, scenario.id, undoing.undoes ?? 0));
  useEffectsOnRedo(table, subject);
  setBookkeepingTo(table, subject, 'now');
  shiftTime(table, subject, 1);
  redoInForce(table, subject, inForce);
  table.store.journal.setUndone.run(0, subject.id);
  watchEntry(table, subject.id);
  return recordReversal(table, scenario, undoing, subject, { redoes: subject.number });
}
