import type { Character } from '../../store/characters.js';
import { flag } from '../../store/database.js';
import type { NewChange, NewEntry } from '../../store/journal.js';
import type { Scenario } from '../../store/scenarios.js';
import { idOf } from '../../store/store.js';
import { withCommitment } from '../table/scenarios.js';
import { enrol, inPrivateThread, type Table } from '../table/table.js';
import type { Recorded } from '../types.js';
import { viewEntry } from './entries.js';

interface Deed
  extends Partial<Pick<NewEntry, 'undoes' | 'level' | 'modifier' | 'spell' | 'description' | 'design' | 'note'>> {
  readonly kind: NewEntry['kind'];
  readonly secret: boolean;
  readonly dice?: readonly number[];
  readonly changes: readonly NewChange[];
}

export function changeTo(character: Character, by: { drain: number; spent: number; secret: boolean }): NewChange {
  const { id, pedhetl, hlakme, will, drain, spent } = character;
  return {
    character: id,
    pedhetl,
    hlakme,
    will,
    drainBefore: drain,
    drain: by.drain,
    spentBefore: spent,
    spent: by.spent,
    secret: flag(by.secret),
  };
}

/** The only way that drain and points ever move: with the entry that explains it. */
export function record(table: Table, scenario: Scenario, deed: Deed): Recorded {
  const { store, seat, channel } = table;
  const inserted = store.journal.add.run({
    scenario: scenario.id,
    kind: deed.kind,
    request: seat.request,
    at: Date.now(),
    player: enrol(table),
    thread: seat.channel === channel ? null : seat.channel,
    // A rest or an undo holds nothing typed in the thread, and the table must be able to follow its totals.
    privateThread: flag(inPrivateThread(table) && deed.kind !== 'rest' && deed.kind !== 'undo'),
    secret: flag(deed.secret),
    openSeat: flag(table.gms.length === 0),
    undoes: deed.undoes ?? null,
    dice: deed.dice?.join('') ?? '',
    level: deed.level ?? null,
    modifier: deed.modifier ?? null,
    spell: deed.spell ?? null,
    description: deed.description ?? null,
    design: deed.design ?? null,
    note: deed.note ?? null,
  });
  for (const change of deed.changes) {
    const { character, drain, spent, drainBefore, spentBefore } = change;
    store.journal.addChange.run(idOf(inserted), change);
    if (drain || spent)
      store.characters.setReservoir.run(character, scenario.id, drainBefore + drain, spentBefore + spent);
  }

  return withCommitment(table, scenario, viewEntry(table, idOf(inserted)));
}
