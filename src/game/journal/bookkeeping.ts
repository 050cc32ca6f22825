// Describes effect and character entries with only what a given audience may see.

import type { ChangeRow, EntryRow } from '../../store/journal/journal.js';
import { isMagus, statsAsPlayed } from '../characters/profile.js';
import { FIGURE_NAMES, STAT_LABELS } from '../characters/types.js';
import type { Table } from '../tables/table.js';
import { mustExist } from '../tables/table.js';
import type { Audience } from '../tables/visibility.js';
import { seesTimeLeft, visibilityOf } from '../tables/visibility.js';
import { detailOf } from './details.js';
import type { Change, CharacterEntry, EffectEntry } from './types.js';

function seeCharacter(table: Table, change: ChangeRow, audience: Audience): Change {
  const { character: id, name, playerName: player } = change;
  return { id, character: visibilityOf(table, audience, { character: { ...change, id } }).name ? name : null, player };
}

export function seeEffectEntry(
  table: Table,
  row: EntryRow,
  audience: Audience,
): Pick<EffectEntry, 'action' | 'name' | 'dice' | 'tests' | 'casts' | 'lasts' | 'on'> {
  const { journal } = table.store;
  const detail = detailOf(table, row.id, 'effect');
  if (detail.action !== 'dismissed') {
    const { action, name = null, dice, tests, casts, lasts } = detail;
    const bearer = journal.caster.get(row.id);
    return { action, name, dice, tests, casts, lasts, on: bearer && seeCharacter(table, bearer, audience) };
  }
  // The spell and its caster are read from the cast, so that a dismissal never shows more than the cast does.
  const cast = mustExist(journal.byId.get(table.id, detail.cast));
  if (!seesTimeLeft(table, audience, { entry: cast })) return { action: 'dismissed', name: null, dice: 0 };
  const { character: id, name: character, playerName: player } = mustExist(journal.caster.get(cast.id));
  return { action: 'dismissed', name: cast.spell, dice: 0, on: { id, character, player } };
}

export function seeCharacterEntry(
  table: Table,
  row: EntryRow,
  audience: Audience,
): Pick<CharacterEntry, 'on' | 'stats' | 'magus' | 'retired'> {
  const { named = [], ...detail } = detailOf(table, row.id, 'character');
  const [was, now] = [statsAsPlayed(detail.was, table.rules), statsAsPlayed(detail.now, table.rules)];
  const change = mustExist(table.store.journal.caster.get(row.id));
  const owner = { ...change, id: change.character };
  const casting = FIGURE_NAMES.filter((stat) => was[stat] !== now[stat]).map((stat) => ({
    name: STAT_LABELS[stat],
    was: was[stat] ?? undefined,
    now: now[stat] ?? undefined,
  }));
  const others = named.map(({ open, ...stat }) =>
    visibilityOf(table, audience, { stat: { open }, of: owner }).name ? stat : {},
  );
  return {
    on: seeCharacter(table, change, audience),
    stats: [...casting, ...others],
    magus: isMagus(was) === isMagus(now) ? undefined : isMagus(now),
    retired: was.retired === now.retired ? undefined : now.retired === 1,
  };
}
