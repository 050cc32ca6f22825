// Looks up one journal entry, and makes a copy of it for the asker and another for their channel.

import type { EntryKind } from '../../formats/journal/format.js';
import type { EntryRow } from '../../store/journal/journal.js';
import { Refusal, see } from '../../text/refusal.js';
import type { Action } from '../tables/permissions.js';
import { isGm, may, permit } from '../tables/permissions.js';
import { earlierSecrets, scenarioById, summarizeScenario } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import type { Audience } from '../tables/visibility.js';
import { asTableAudience, extendResult, visibilityOf } from '../tables/visibility.js';
import type { ForChannel } from '../types.js';
import { seeEntry } from './entries.js';
import type {
  CastEntry,
  ChangesEntry,
  DiceEntry,
  Entry,
  EntryDetails,
  EntryOfKind,
  EntryResult,
  SecretEntry,
  SecretRollNotice,
} from './types.js';

export function entryById(table: Table, id: number): EntryRow {
  const row = table.store.journal.byId.get(table.id, id);
  if (row) return row;
  throw new Refusal('That entry is not in this table’s journal.', see('history', '/history shows what is.'));
}

/** Returns the user who counts as a cast's owner: the asker if a GM cast it for them, and otherwise whoever made it. */
export function casterUserOf({ seat }: Table, { user, forUser }: EntryRow): string | null {
  return forUser === seat.user ? forUser : user;
}

/** Returns a cast or a roll, and refuses unless the asker may perform `action` on it as its owner or a GM. */
export function entryToActOn(table: Table, id: number, action: Action): EntryRow {
  const row = entryById(table, id);
  permit(table, action, casterUserOf(table, row));
  return row;
}

function isOfKind<Kind extends EntryKind>(
  entry: Entry | SecretEntry,
  kinds: readonly Kind[],
): entry is EntryOfKind<Kind> {
  return kinds.some((kind) => kind === entry.kind);
}

/**
 * Returns the public notice of a secret cast or roll. A GM's own has none, but one made for a player does, so that the
 * player can view it.
 */
function noticeOf(table: Table, row: EntryRow): ForChannel<SecretRollNotice> | undefined {
  const { id, kind, number, scenarioName: scenario, playerName: player } = row;
  if (!row.secret || (kind !== 'cast' && kind !== 'roll')) return undefined;
  const caster = row.forPlayer === null ? undefined : table.store.journal.caster.get(id);
  if (isGm(table) && (!caster || caster.npc)) return undefined;
  const undone = row.undone === 1;
  return { audience: 'channel', id, kind, number, scenario, player, secret: true, undone, madeFor: caster?.playerName };
}

/**
 * Returns an entry's copies for the asker and the channel. A button could hold any entry's id, so it refuses one that
 * is not among `kinds`.
 */
export function entryResult<Kind extends EntryKind>(
  table: Table,
  row: EntryRow,
  kinds: readonly Kind[],
  offset: number = 0,
): EntryResult<EntryOfKind<Kind>> {
  const entry = seeEntry(table, row, 'asker', offset);
  // If the channel may see all of a cast or a roll, the asker's copy serves for both. A target may have secrets of its
  // own.
  const isAllShown =
    (entry.kind === 'cast' || entry.kind === 'roll') &&
    row.target === null &&
    visibilityOf(table, 'channel', { entry: row }).figures;
  const shown = isAllShown ? entry : seeEntry(table, row, 'channel', offset);
  if (entry.kind === 'secret') {
    throw new Refusal(
      'That is secret: it is for whoever rolled it and for GMs seated before it. Ask one to reveal it.',
    );
  }
  if (!isOfKind(entry, kinds))
    throw new Refusal(`That button does not work on #${row.number}.`, see('history', '/history shows what it is.'));
  return {
    forAsker: { audience: 'asker', ...entry },
    forChannel: isOfKind(shown, kinds) ? { audience: 'channel', ...shown } : undefined,
    notice: noticeOf(table, row),
    mayRepeat: may(table, 'castAgain', casterUserOf(table, row)),
    mayNarrate: may(table, 'narrate'),
  };
}

export function viewDice(table: Table, id: number): EntryResult<DiceEntry> {
  return entryResult(table, entryById(table, id), ['cast', 'roll']);
}

export function viewChanges(table: Table, id: number, offset?: number): EntryResult<ChangesEntry> {
  return entryResult(table, entryById(table, id), ['rest', 'adjust', 'undo'], offset);
}

/** Returns a cast or a roll for the Details button, with the scenario whose secret its dice are checked against. */
export function detailsOf(table: Table, id: number): EntryDetails {
  const row = entryById(table, id);
  const stored = scenarioById(table, row.scenario);
  const scenario = {
    ...summarizeScenario(stored),
    ...earlierSecrets(table, stored).find(({ through }) => row.number <= through),
  };
  return { ...viewDice(table, id), scenario, mayUndo: row.undoable === 1 && may(table, 'undo') };
}

/** Returns a cast, and refuses if it was undone. `lacks` finishes the refusal's sentence "…so it has no …". */
export function requireNotUndoneCast(table: Table, row: EntryRow, lacks: string): CastEntry {
  const entry = entryResult(table, row, ['cast']).forAsker;
  if (entry.undone)
    throw new Refusal(
      `#${entry.number} was undone, so it has no ${lacks}.`,
      see('history', '/history shows what stands.'),
    );
  return entry;
}

/** Marks an entry as news for the whole table, and adds to each of its copies what `see` returns for that audience. */
export function asTableNews<E extends Entry>(
  recorded: EntryResult<E>,
  see: (audience: Audience) => Partial<EntryResult<E>['forAsker']>,
): EntryResult<E> {
  return { ...extendResult(recorded, (audience) => see(asTableAudience(audience))), isTableNews: true };
}
