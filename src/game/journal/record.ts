import { isBackfire } from '../../engine/dice/casting.js';
import type { DrawnBackfire, EntryKind } from '../../formats/journal/format.js';
import type { Character } from '../../store/characters/characters.js';
import { flag, idOf } from '../../store/connection.js';
import type { EntryRow, NewChange, NewEntry } from '../../store/journal/journal.js';
import type { BookSpell } from '../../store/spells/spells.js';
import type { Scenario } from '../../store/tables/scenarios.js';
import type { EffectRow } from '../../store/time/effects.js';
import type { Target } from '../fights/types.js';
import { withCommitment } from '../tables/scenarios.js';
import type { SecrecyEvent } from '../tables/secrecy.js';
import { secrecyOf } from '../tables/secrecy.js';
import type { Table } from '../tables/table.js';
import { ensurePlayer, mustExist } from '../tables/table.js';
import { useEffects } from '../time/effect-uses.js';
import type { TotalsChange } from './changes.js';
import { applyChange } from './changes.js';
import type { DetailOf } from './details.js';
import { entryById, entryResult } from './entry-results.js';
import type { CastEntry, EntryOfKind, EntryResult, TestDetail } from './types.js';

type Particulars =
  | 'undoes'
  | 'level'
  | 'modifier'
  | 'spell'
  | 'spellId'
  | 'descriptionText'
  | 'design'
  | 'lasts'
  | 'note'
  | 'restDice'
  | 'restPoints'
  | 'passes';

type EntryEvent<Kind extends EntryKind> = SecrecyEvent<TotalsChange> &
  Partial<Pick<NewEntry, Particulars>> & {
    readonly kind: Kind;
    readonly dice?: readonly number[];
    readonly fromBook?: BookSpell;
    readonly mishap?: DrawnBackfire;
    readonly test?: TestDetail;
    readonly target?: Target;
    readonly damage?: readonly number[];
    readonly round?: number;
    readonly detail?: DetailOf[keyof DetailOf];
    /** The effects that the cast was under. */
    readonly effects?: readonly EffectRow[];
    readonly changes: readonly TotalsChange[];
  };

/** Returns the asker's id as a player. A character of their own has it already, unless their name has changed. */
function playerActing(table: Table, character: TotalsChange['character'] | undefined): number {
  const { user, name } = table.seat;
  return character?.user === user && character.playerName === name ? character.player : ensurePlayer(table);
}

function aim(
  { store }: Table,
  scenario: Scenario,
  entry: number,
  { character, label }: Target,
  isPublic: boolean,
): void {
  store.journal.setTarget.run(character?.id ?? null, label ?? null, entry);
  if (character?.npc && isPublic) store.characters.putOnBoard.run(character.id, scenario.id);
}

/** All that was stored for a new entry. */
interface Written {
  readonly id: number;
  readonly entry: NewEntry;
  readonly effects: string | null;
  readonly changes: readonly NewChange[];
  readonly tellsName: boolean;
}

function write(table: Table, scenario: Scenario, event: EntryEvent<EntryKind>): Written {
  const { store, seat } = table;
  const { kind, fromBook } = event;
  const secrecy = secrecyOf(table, event);
  const player = playerActing(table, event.changes[0]?.character);
  const caster = kind === 'cast' || kind === 'roll' ? event.changes[0]?.character : undefined;
  const copies = useEffects(table, event.effects ?? [], secrecy.secretUses);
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
    privateArea: secrecy.privateArea,
    secret: flag(secrecy.secret),
    hiddenSpell: flag(secrecy.hiddenSpell),
    openSeat: flag(table.gms.length === 0),
    undoes: event.undoes ?? null,
    dice: event.dice?.join('') ?? '',
    level: event.level ?? null,
    modifier: event.modifier ?? null,
    effectsText: effects === null ? null : store.texts.keep(table.id, effects),
    spell: fromBook?.name ?? event.spell ?? null,
    spellId: fromBook?.id ?? event.spellId ?? null,
    descriptionText: fromBook?.descriptionText ?? event.descriptionText ?? null,
    design: event.design ?? null,
    lasts: event.lasts ?? null,
    damageDice: fromBook?.damage || null,
    note: event.note ?? null,
    restDice: event.restDice ?? null,
    restPoints: event.restPoints ?? null,
    passes: event.passes ?? null,
    awaitsNarration: flag(kind === 'cast' && isBackfire(event.dice ?? [])),
  };
  const id = idOf(store.journal.add.run(entry));
  if (event.mishap) store.journal.setMishap.run(JSON.stringify(event.mishap), id);
  if (event.test) store.journal.setTest.run(JSON.stringify(event.test), id);
  if (event.detail) store.journal.setDetail.run(JSON.stringify(event.detail), id);
  if (event.target) aim(table, scenario, id, event.target, secrecy.tellsName);
  if (event.damage) store.journal.setDamage.run(event.damage.join(''), id);
  if (event.round !== undefined) store.journal.setRound.run(event.round, id);
  if (event.passes) store.scenarios.moveClock.run(event.passes, scenario.id);
  const changes = event.changes.map((change, index) =>
    applyChange(
      table,
      scenario,
      { id, kind, isActing: caster !== undefined || kind === 'effect' },
      change,
      secrecy.secretChanges[index] === true,
    ),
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

/**
 * Writes a journal entry and applies its changes, and returns its id. Drain, points, damage and time move in no other
 * way.
 */
export function writeEntry(table: Table, scenario: Scenario, event: EntryEvent<EntryKind>): number {
  return write(table, scenario, event).id;
}

/** Writes an entry, and returns it as the asker and the channel may see it. */
export function recordEntry<Kind extends EntryKind>(
  table: Table,
  scenario: Scenario,
  event: EntryEvent<Kind>,
): EntryResult<EntryOfKind<Kind>> {
  const id = writeEntry(table, scenario, event);
  return withCommitment(table, scenario, entryResult<Kind>(table, entryById(table, id), [event.kind]));
}

/**
 * Does what `recordEntry` does for a cast by `caster`. Most entries are casts with no target, so this builds their
 * rows without reading them back.
 */
export function recordCast(
  table: Table,
  scenario: Scenario,
  caster: Character,
  event: EntryEvent<'cast'>,
): EntryResult<CastEntry> {
  if (event.target) return recordEntry(table, scenario, event);
  const { id, entry, effects, changes, tellsName } = write(table, scenario, event);
  const { name, npc, user, playerName } = caster;
  const isOwn = entry.forPlayer === null;
  const row: EntryRow = {
    id,
    effects,
    description: event.fromBook?.description ?? null,
    undone: 0,
    undoable: 1,
    damage: null,
    narration: null,
    target: null,
    targetLabel: null,
    round: null,
    mishap: event.mishap ? JSON.stringify(event.mishap) : null,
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
      health: null,
      damageBefore: 0,
      damage: 0,
      isTarget: 0,
      ...mustExist(changes[0]),
    },
    ...entry,
  };
  return withCommitment(table, scenario, entryResult(table, row, ['cast']));
}
