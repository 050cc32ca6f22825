// Turns journal rows into entries that hold only what a given audience may see.

import { judge, remaining } from '../../engine/dice/casting.js';
import { buildPool } from '../../engine/dice/pool.js';
import { unpackDesign } from '../../engine/points/design.js';
import { price } from '../../engine/points/price.js';
import type { Rules } from '../../engine/rules.js';
import type { Gauge } from '../../formats/journal/format.js';
import type { ChangeRow, EntryRow } from '../../store/journal/journal.js';
import type { Slice } from '../../text/slices.js';
import { sliceFrom } from '../../text/slices.js';
import { seeTarget } from '../fights/targets.js';
import type { Table } from '../tables/table.js';
import { mustExist } from '../tables/table.js';
import { type Audience, changesSeenWhole, visibilityOf } from '../tables/visibility.js';
import { seeCharacterEntry, seeEffectEntry } from './bookkeeping.js';
import { detailOf } from './details.js';
import type { AdjustEntry, CastEntry, Change, Entry, RollEntry, SecretEntry, TestDetail } from './types.js';

/** A cast's own copy of an effect that it was under. It is stored as JSON, so its keys must not change. */
export interface EffectCopy {
  readonly id: number;
  readonly name: string;
  readonly dice: number;
  /** True if this cast used up the effect's last cast. */
  readonly last?: true;
  /** True if the cast used the effect in secret. */
  readonly unseen?: true;
}

export function effectsOf({ effects }: EntryRow): EffectCopy[] {
  return effects === null ? [] : JSON.parse(effects);
}

function gauge(max: number | null, usedBefore: number, used: number): Gauge | undefined {
  return max === null
    ? undefined
    : { before: remaining(max, usedBefore), after: remaining(max, usedBefore + used), max };
}

function changeOf(
  row: ChangeRow,
  isNamed: boolean,
  shows: { reservoir: boolean; power: boolean; damage: boolean },
): Change {
  return {
    id: row.character,
    character: isNamed ? row.name : null,
    player: row.playerName,
    reservoir: shows.reservoir ? gauge(row.pedhetl, row.drainBefore, row.drain) : undefined,
    power: shows.power && row.spent !== 0 ? gauge(row.will, row.spentBefore, row.spent) : undefined,
    damage:
      shows.damage && row.damage !== 0
        ? { before: row.damageBefore, after: row.damageBefore + row.damage, max: row.health ?? undefined }
        : undefined,
  };
}

function commonOf({ id, number, request, at, scenarioName, playerName, secret, undone, undoable }: EntryRow) {
  return {
    id,
    number,
    request,
    at,
    scenario: scenarioName,
    player: playerName,
    secret: secret === 1,
    undone: undone === 1,
    undoable: undoable === 1,
  };
}

function rolledOf({ dice, note, forPlayer, privateArea }: EntryRow) {
  return { dice: Array.from(dice, Number), note, forAnother: forPlayer !== null, inPrivateArea: privateArea !== null };
}

/** Returns the damage that a cast's target took, if the audience may see that character's totals. */
function hurtBy(table: Table, row: EntryRow, audience: Audience): Change | undefined {
  if (row.target === null) return undefined;
  const change = changesOf(table, row, audience, 0).items.find(({ damage }) => damage);
  return change && { ...change, reservoir: undefined, power: undefined };
}

/**
 * Hides what a cast did under a rule that the table has since stopped playing. Whether the spell worked is kept, since
 * the story depends on it.
 */
function castAsPlayed(cast: CastEntry, { dice, points }: Rules): CastEntry {
  const { caster, verdict } = cast;
  if (!points) return { ...cast, price: undefined, caster: { ...caster, power: undefined } };
  if (dice) return cast;
  return {
    ...cast,
    caster: { ...caster, reservoir: undefined },
    pool: undefined,
    check: undefined,
    verdict: verdict && { ...verdict, backfire: false },
    narration: null,
    mishap: undefined,
  };
}

function castOf(table: Table, row: EntryRow, audience: Audience, hiddenSpell: boolean): CastEntry {
  const { store } = table;
  const rolled = rolledOf(row);
  const caster = mustExist(row.caster ?? store.journal.caster.get(row.id));
  const check = row.dice === '' ? undefined : { level: row.level ?? 1, hlakme: caster.hlakme ?? 0 };
  const verdict = check && judge(rolled.dice, check);
  const effects = effectsOf(row).map(({ name, dice, last }) => ({ name, dice, casts: last ? 1 : null }));
  const paid = hiddenSpell || row.design === null ? undefined : price(unpackDesign(row.design));
  return {
    kind: 'cast',
    caster: changeOf(caster, true, { reservoir: check !== undefined, power: !hiddenSpell, damage: false }),
    spell: row.spell,
    description: hiddenSpell ? null : row.description,
    effects,
    pool: check && buildPool(remaining(caster.pedhetl ?? 0, caster.drainBefore), row.modifier ?? 0, effects),
    check: hiddenSpell ? undefined : check,
    verdict,
    price: paid,
    hiddenSpell,
    lasts: hiddenSpell ? undefined : (row.lasts ?? undefined),
    damageDice: hiddenSpell || verdict?.cast === false ? 0 : (paid?.design.damage ?? row.damageDice ?? 0),
    damage: row.damage === null ? undefined : Array.from(row.damage, Number),
    target: seeTarget(table, audience, row),
    hurt: hurtBy(table, row, audience),
    narration: row.narration,
    mishap: row.mishap === null ? undefined : JSON.parse(row.mishap),
    ...rolled,
    ...commonOf(row),
  };
}

export function testDetailOf({ store }: Table, row: EntryRow): TestDetail {
  return JSON.parse(store.journal.testOf.get(row.id) ?? '{}');
}

function rollOf(table: Table, row: EntryRow, audience: Audience): RollEntry {
  const { id, target } = row;
  const test = testDetailOf(table, row);
  const roller = table.store.journal.caster.get(row.id);
  return {
    kind: 'roll',
    effects: effectsOf(row).map(({ name, dice }) => ({ name, dice })),
    modifier: row.modifier ?? 0,
    target: seeTarget(table, audience, row),
    canBeDealt: target !== null && (test.sum?.total ?? 0) > 0 && !table.store.fights.dealt.get(id),
    ...test,
    ...rolledOf(row),
    ...commonOf(row),
    caster: roller && { id: roller.character, character: roller.name, player: roller.playerName },
  };
}

/**
 * Returns an entry's changes that the audience may see, since a rest or an adjustment can touch characters that it must
 * not know of.
 */
function changesOf(table: Table, row: EntryRow, audience: Audience, part: ChangesPart): Slice<Change> {
  const { journal } = table.store;
  const seen = { ...changesSeenWhole(table, audience, row), entry: row.id };
  const total = journal.countChangesSeen.get(seen) ?? 0;
  const read = (start: number, count: number): Change[] =>
    journal.changesSeen.all({ ...seen, start, count }).map((change) => {
      const isNamed = seen.all === 1 || seen.player === change.owner || !change.secretName;
      return changeOf(change, isNamed, {
        reservoir: table.rules.dice && change.drain !== 0,
        power: table.rules.points,
        damage: true,
      });
    });
  return part === 'all' ? sliceFrom(total, 0, read, total) : sliceFrom(total, part, read);
}

function dealtBy(table: Table, row: EntryRow, audience: Audience): AdjustEntry['dealt'] {
  const target = seeTarget(table, audience, row);
  const entry = target && table.store.journal.byId.get(table.id, detailOf(table, row.id, 'adjust').roll ?? 0);
  if (!target || !entry) return undefined;
  const roll = visibilityOf(table, audience, { entry }).name ? entry.number : undefined;
  return { damage: mustExist(testDetailOf(table, entry).sum).total, target, roll };
}

/** Says which of an entry's changes to read: the page at an offset, or all of them. A rest can have thousands. */
export type ChangesPart = number | 'all';

export function seeEntry(table: Table, row: EntryRow, audience: Audience, part: ChangesPart = 0): Entry | SecretEntry {
  const { kind, number, note, undoes, restDice, restPoints } = row;
  const sight = visibilityOf(table, audience, { entry: row });
  if (!sight.name) return { kind: 'secret', number, of: kind };
  if (kind === 'cast') return castAsPlayed(castOf(table, row, audience, !sight.figures), table.rules);
  if (kind === 'roll') return rollOf(table, row, audience);
  if (kind === 'effect') return { kind, ...commonOf(row), ...seeEffectEntry(table, row, audience) };
  if (kind === 'character') return { kind, ...commonOf(row), ...seeCharacterEntry(table, row, audience) };
  const changed = { changes: changesOf(table, row, audience, part), ...commonOf(row) };
  if (kind === 'undo') return { kind, ...changed, undoes: undoes ?? 0, redoes: detailOf(table, row.id, kind).redoes };
  const time = { passes: row.passes ?? undefined, round: row.round ?? undefined };
  if (kind === 'adjust') return { kind, ...changed, ...time, reason: note, dealt: dealtBy(table, row, audience) };
  const { dice, points } = table.rules;
  const partial = restDice === null ? undefined : { dice: dice ? restDice : 0, points: (points && restPoints) || 0 };
  return { kind, ...changed, ...time, partial };
}
