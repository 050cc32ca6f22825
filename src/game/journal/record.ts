import type { EntryKind } from '../../formats/journal/format.js';
import type { Character } from '../../store/characters.js';
import { flag, idOf } from '../../store/connection.js';
import type { ChangeRow, NewEntry } from '../../store/journal.js';
import type { Scenario } from '../../store/scenarios.js';
import { withCommitment } from '../table/scenarios.js';
import { enrol, type Table } from '../table/table.js';
import type { EffectCopy } from './entries.js';
import { entryById, recorded } from './recorded.js';
import type { OfKind, Recorded } from './types.js';

type Particulars = 'undoes' | 'level' | 'modifier' | 'spell' | 'spellId' | 'description' | 'design' | 'note';

interface Deed<Kind extends EntryKind> extends Partial<Pick<NewEntry, Particulars | 'restDice' | 'restPoints'>> {
  readonly kind: Kind;
  readonly secret: boolean;
  readonly hiddenSpell?: boolean;
  readonly dice?: readonly number[];
  readonly effects?: readonly EffectCopy[];
  readonly changes: readonly ChangeRow[];
}

export function changeTo(character: Character, by: { drain: number; spent: number; secret: boolean }): ChangeRow {
  const { id, player, drain, spent } = character;
  return {
    ...character,
    ...by,
    character: id,
    owner: player,
    secret: flag(by.secret),
    drainBefore: drain,
    spentBefore: spent,
  };
}

/** The only way that drain and points ever move: with the entry that explains it. */
export function record<Kind extends EntryKind>(
  table: Table,
  scenario: Scenario,
  deed: Deed<Kind>,
): Recorded<OfKind<Kind>> {
  const { store, seat } = table;
  const { kind, changes } = deed;
  const player = enrol(table);
  const other = kind === 'cast' || kind === 'roll' ? changes.find(({ owner }) => owner !== player) : undefined;
  const row = {
    scenario: scenario.id,
    number: (store.journal.length.get(scenario.id) ?? 0) + 1,
    kind,
    request: seat.request,
    at: Date.now(),
    player,
    forPlayer: other?.owner ?? null,
    thread: seat.parent === undefined ? null : seat.channel,
    // A rest or an undo holds nothing typed in the room, and the table must be able to follow its totals.
    room: kind === 'rest' || kind === 'undo' ? null : (table.rooms[0] ?? null),
    secret: flag(deed.secret),
    openSeat: flag(table.gms.length === 0),
    undoes: deed.undoes ?? null,
    dice: deed.dice?.join('') ?? '',
    level: deed.level ?? null,
    modifier: deed.modifier ?? null,
    effects: deed.effects?.length ? JSON.stringify(deed.effects) : null,
    spell: deed.spell ?? null,
    spellId: deed.spellId ?? null,
    hiddenSpell: flag(deed.hiddenSpell),
    description: deed.description ?? null,
    design: deed.design ?? null,
    note: deed.note ?? null,
    restDice: deed.restDice ?? null,
    restPoints: deed.restPoints ?? null,
  };
  const id = idOf(store.journal.add.run(row));
  for (const change of changes) {
    const { character, drain, spent, drainBefore, spentBefore } = change;
    store.journal.addChange.run(id, change);
    if (drain || spent)
      store.characters.setReservoir.run(character, scenario.id, drainBefore + drain, spentBefore + spent);
  }
  return withCommitment(table, scenario, recorded(table, entryById(table, id), kind));
}
