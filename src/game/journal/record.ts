import type { EntryKind, Mishap } from '../../formats/journal/format.js';
import type { Character, CharacterSecrecy } from '../../store/characters/characters.js';
import type { Flag } from '../../store/connection.js';
import { flag, idOf } from '../../store/connection.js';
import type { EntryRow, NewChange, NewEntry } from '../../store/journal/journal.js';
import type { BookSpell } from '../../store/spells/spells.js';
import type { Scenario } from '../../store/tables/scenarios.js';
import type { EffectRow } from '../../store/time/effects.js';
import { withCommitment } from '../tables/scenarios.js';
import type { Deed } from '../tables/secrecy.js';
import { secrecyOf } from '../tables/secrecy.js';
import type { Table } from '../tables/table.js';
import { enrol, mustExist } from '../tables/table.js';
import { useEffects } from '../time/effect-uses.js';
import type { DetailOf } from './details.js';
import { entryById, recorded } from './recorded.js';
import type { CastEntry, OfKind, Recorded, Test } from './types.js';

/** A character as it stood, and the dice and points that an entry takes from it. Negative amounts give back. */
export interface Taken {
  readonly character: CharacterSecrecy &
    Pick<Character, 'player' | 'pedhetl' | 'hlakme' | 'will' | 'drain' | 'spent'> & {
      readonly playerName?: string | null;
      readonly chosen?: Flag;
    };
  readonly drain: number;
  readonly spent: number;
}

type Particulars =
  | 'undoes'
  | 'level'
  | 'modifier'
  | 'spell'
  | 'spellId'
  | 'descriptionText'
  | 'design'
  | 'duration'
  | 'note'
  | 'restDice'
  | 'restPoints'
  | 'passes';

type EntryDeed<Kind extends EntryKind> = Deed<Taken> &
  Partial<Pick<NewEntry, Particulars>> & {
    readonly kind: Kind;
    readonly dice?: readonly number[];
    readonly fromBook?: BookSpell;
    readonly mishap?: Mishap;
    readonly test?: Test;
    readonly detail?: DetailOf[keyof DetailOf];
    /** Those that it was under. */
    readonly effects?: readonly EffectRow[];
    readonly changes: readonly Taken[];
  };

/** A character's past is looked up among these alone, since indexing a rest writes a page for everyone in it. */
const INDEXED_KINDS: readonly EntryKind[] = ['cast', 'roll', 'adjust'];

function applyChange(
  { store }: Table,
  scenario: Scenario,
  entry: { id: number; kind: EntryKind },
  { character, drain, spent }: Taken,
  secret: boolean,
): NewChange {
  const { id, player: owner, pedhetl, hlakme, will, drain: drainBefore, spent: spentBefore } = character;
  const change = {
    character: id,
    owner,
    secret: flag(secret),
    pedhetl,
    hlakme,
    will,
    drainBefore,
    drain,
    spentBefore,
    spent,
  };
  store.journal.addChange.run(entry.id, flag(!INDEXED_KINDS.includes(entry.kind)), change);
  if (drain || spent) store.characters.setReservoir.run(id, scenario.id, drainBefore + drain, spentBefore + spent);
  return change;
}

/** Returns the asker's id as a player. A character of their own has it already, unless their name has changed. */
function playerActing(table: Table, character: Taken['character'] | undefined): number {
  const { user, name } = table.seat;
  return character?.user === user && character.playerName === name ? character.player : enrol(table);
}

/** All that was stored for a new entry. */
interface Written {
  readonly id: number;
  readonly entry: NewEntry;
  readonly effects: string | null;
  readonly changes: readonly NewChange[];
  readonly tellsName: boolean;
}

function write(table: Table, scenario: Scenario, deed: EntryDeed<EntryKind>): Written {
  const { store, seat } = table;
  const { kind, fromBook } = deed;
  const secrecy = secrecyOf(table, deed);
  const player = playerActing(table, deed.changes[0]?.character);
  const caster = kind === 'cast' || kind === 'roll' ? deed.changes[0]?.character : undefined;
  const copies = useEffects(table, deed.effects ?? [], secrecy.secretUses);
  const effects = copies.length > 0 ? JSON.stringify(copies) : null;
  const entry: NewEntry = {
    scenario: scenario.id,
    number: (store.journal.length.get(scenario.id) ?? 0) + 1,
    kind,
    request: seat.request,
    at: Date.now(),
    player,
    forPlayer: caster && caster.player !== player ? caster.player : null,
    thread: seat.parent === undefined ? null : seat.channel,
    room: secrecy.room,
    secret: flag(secrecy.secret),
    hiddenSpell: flag(secrecy.hiddenSpell),
    openSeat: flag(table.gms.length === 0),
    undoes: deed.undoes ?? null,
    dice: deed.dice?.join('') ?? '',
    level: deed.level ?? null,
    modifier: deed.modifier ?? null,
    effectsText: effects === null ? null : store.texts.keep(table.id, effects),
    spell: fromBook?.name ?? deed.spell ?? null,
    spellId: fromBook?.id ?? deed.spellId ?? null,
    descriptionText: fromBook?.descriptionText ?? deed.descriptionText ?? null,
    design: deed.design ?? null,
    duration: deed.duration ?? null,
    damageDice: fromBook?.damage || null,
    note: deed.note ?? null,
    restDice: deed.restDice ?? null,
    restPoints: deed.restPoints ?? null,
    passes: deed.passes ?? null,
  };
  const id = idOf(store.journal.add.run(entry));
  if (deed.mishap) store.journal.setMishap.run(JSON.stringify(deed.mishap), id);
  if (deed.test) store.journal.setTest.run(JSON.stringify(deed.test), id);
  if (deed.detail) store.journal.setDetail.run(JSON.stringify(deed.detail), id);
  if (deed.passes) store.scenarios.moveClock.run(deed.passes, scenario.id);
  const changes = deed.changes.map((change, index) =>
    applyChange(table, scenario, { id, kind }, change, secrecy.secretChanges[index] === true),
  );
  if (caster && kind === 'cast' && secrecy.secretChanges[0])
    store.journal.addSecretCast.run(id, caster.id, scenario.id);
  if (caster && secrecy.tellsName) {
    if (caster.secretName) store.characters.makeNamePublic.run(caster.id);
    // Only a public cast changes the character in use, or a later bare /cast would give a secret one away.
    if (kind === 'cast' && caster.player === player && !caster.chosen) store.players.choose.run(caster.id, player);
  }
  return { id, entry, effects, changes, tellsName: secrecy.tellsName };
}

/** Writes a journal entry and applies its changes, and returns its id. Drain, points and time move in no other way. */
export function writeEntry(table: Table, scenario: Scenario, deed: EntryDeed<EntryKind>): number {
  return write(table, scenario, deed).id;
}

/** Returns the changes for an entry that is about a character, if there is one, but moves none of its totals. */
export function concerning(character: Taken['character'] | undefined): Taken[] {
  return character ? [{ character, drain: 0, spent: 0 }] : [];
}

/** Writes an entry, and returns it as the asker and the channel may see it. */
export function record<Kind extends EntryKind>(
  table: Table,
  scenario: Scenario,
  deed: EntryDeed<Kind>,
): Recorded<OfKind<Kind>> {
  const id = writeEntry(table, scenario, deed);
  return withCommitment(table, scenario, recorded<Kind>(table, entryById(table, id), [deed.kind]));
}

/** Does what `record` does for a cast by `caster`. Casts are most of all play, so this one is not read back. */
export function recordCast(
  table: Table,
  scenario: Scenario,
  caster: Character,
  deed: EntryDeed<'cast'>,
): Recorded<CastEntry> {
  const { id, entry, effects, changes, tellsName } = write(table, scenario, deed);
  const { name, npc, user, playerName } = caster;
  const isOwn = entry.forPlayer === null;
  const row: EntryRow = {
    id,
    effects,
    description: deed.fromBook?.description ?? null,
    undone: 0,
    undoable: 1,
    damage: null,
    narration: null,
    mishap: deed.mishap ? JSON.stringify(deed.mishap) : null,
    scenarioName: scenario.name,
    user: table.seat.user,
    playerName: table.seat.name,
    forUser: isOwn ? null : user,
    caster: {
      name,
      npc,
      secretName: tellsName ? 0 : caster.secretName,
      user,
      playerName: isOwn ? table.seat.name : playerName,
      ...mustExist(changes[0]),
    },
    ...entry,
  };
  return withCommitment(table, scenario, recorded(table, row, ['cast']));
}
