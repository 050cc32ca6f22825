import type { Check, Verdict } from '../../engine/dice/casting.js';
import type { Contest } from '../../engine/dice/contest.js';
import type { Effect, Pool } from '../../engine/dice/pool.js';
import type { Row } from '../../engine/points/factors.js';
import type { Price } from '../../engine/points/price.js';
import type { Lasts } from '../../engine/time.js';
import type { DrawnBackfire, EarlierSecret, EntryKind, Gauge } from '../../formats/journal/format.js';
import type { Slice } from '../../text/slices.js';
import type { CasterName, StatChange } from '../characters/types.js';
import type { ScenarioSummary } from '../tables/types.js';
import type { TimedItem } from '../time/types.js';
import type { ForChannel, Result } from '../types.js';

export interface Change extends CasterName {
  /** The character's id, which tells namesakes apart. */
  readonly id: number;
  readonly reservoir?: Gauge;
  readonly power?: Gauge;
}

interface Common {
  readonly id: number;
  readonly number: number;
  readonly request: string;
  readonly at: number;
  readonly scenario: string;
  /** Who acted. */
  readonly player: string | null;
  readonly secret: boolean;
  readonly undone: boolean;
  /** The entry is of a kind that can be undone, stands, and is in the running scenario. */
  readonly undoable: boolean;
}

interface Rolled extends Common {
  readonly dice: readonly number[];
  readonly note: string | null;
  /** A GM cast or rolled it for the caster's player. */
  readonly forAnother: boolean;
  /** It is secret outside the room that it was made in. */
  readonly inPrivateArea: boolean;
}

export interface CastEntry extends Rolled {
  readonly kind: 'cast';
  readonly caster: Change;
  readonly spell: string | null;
  readonly description: string | null;
  /** Those that it was under. One's `casts` is 1 when this cast used it up. */
  readonly effects: readonly Effect[];
  /** It has dice, with these three, or a price, or both. */
  readonly pool?: Pool;
  readonly check?: Check;
  readonly verdict?: Verdict;
  readonly price?: Price;
  /** Its spell is hidden from this audience, so it has no check, price, duration, description or power. */
  readonly hiddenSpell: boolean;
  /** How long it lasts, unless it failed or is instantaneous. */
  readonly duration?: Row;
  /** How many damage dice it has to roll: none, unless it succeeded and any price was paid. */
  readonly damageDice: number;
  readonly damage?: readonly number[];
  readonly narration: string | null;
  /** The row that its backfire drew from the GM's table. */
  readonly mishap?: DrawnBackfire;
}

/** What a roll was of. It is stored as JSON, so its keys stay as they are. */
export interface TestDetail {
  readonly stat?: string;
  readonly contest?: Contest;
}

export interface RollEntry extends Rolled, TestDetail {
  readonly kind: 'roll';
  readonly caster?: Change;
}

interface Changed extends Common {
  readonly changes: Slice<Change>;
}

export interface TimePassed {
  readonly ended: Slice<TimedItem>;
  readonly left: Slice<TimedItem>;
}

interface MayPassTime extends Changed {
  /** Seconds. An adjustment that has them changes nobody. */
  readonly passes?: number;
  /** What came of that, in the move's own result. */
  readonly passed?: TimePassed;
}

export interface RestEntry extends MayPassTime {
  readonly kind: 'rest';
  /** What it gave each, unless it was a full rest. */
  readonly partial?: { readonly dice: number; readonly points: number };
}

export interface AdjustEntry extends MayPassTime {
  readonly kind: 'adjust';
  readonly reason: string | null;
}

export interface UndoEntry extends Changed {
  readonly kind: 'undo';
  /** An entry's number. */
  readonly undoes: number;
  /** For a redo, which undoes an undo, the number of the entry that stands again. */
  readonly redoes?: number;
  /** The entry that was taken back or stands again, in the move's own result. */
  readonly subject?: Entry | SecretEntry;
  /** What the subject's time had ended, in an undo's own result. */
  readonly revived?: Slice<TimedItem>;
}

export interface EffectEntry extends Common {
  readonly kind: 'effect';
  readonly action: 'added' | 'removed' | 'dismissed';
  /** The name of the effect or the dismissed spell. It is null once erased, or if the audience may not know it. */
  readonly name: string | null;
  readonly dice: number;
  readonly casts?: number;
  readonly lasts?: Lasts;
  /** The effect's bearer or the spell's caster. An effect on everyone has none. */
  readonly on?: Change;
}

export interface CharacterEntry extends Common {
  readonly kind: 'character';
  readonly on: Change;
  /** The stats that changed. One that is secret from the audience is empty. */
  readonly stats: readonly StatChange[];
  /** `magus` and `retired` are each given only if the entry changed them. */
  readonly magus?: boolean;
  readonly retired?: boolean;
}

export type DiceEntry = CastEntry | RollEntry;
export type ChangesEntry = RestEntry | AdjustEntry | UndoEntry;
export type Entry = DiceEntry | ChangesEntry | EffectEntry | CharacterEntry;

export type EntryOfKind<Kind extends EntryKind> = Extract<Entry, { kind: Kind }>;

/** All that an audience knows of an entry that it may not see. */
export interface SecretEntry {
  readonly kind: 'secret';
  readonly number: number;
  readonly of: EntryKind;
}

/** What the table is told of a secret cast or roll. */
export interface SecretRollNotice
  extends Pick<DiceEntry, 'id' | 'kind' | 'number' | 'scenario' | 'player' | 'secret' | 'undone'> {
  /** The player that a GM made it for. */
  readonly madeFor?: string | null;
}

export interface EntryResult<E extends Entry> extends Result<E> {
  readonly notice?: ForChannel<SecretRollNotice>;
  /** The scenario, until the whole table has seen its commitment. */
  readonly opened?: ScenarioSummary;
  /** What the asker could go on to do with it. */
  readonly mayRepeat: boolean;
  readonly mayNarrate: boolean;
}

export interface EntryDetails extends EntryResult<DiceEntry> {
  readonly mayUndo: boolean;
  readonly scenario: ScenarioSummary;
}

export interface HistoryQuery {
  readonly scenario: number;
  readonly user?: string;
  /** From the newest. A negative one asks for the page that ends there. */
  readonly offset: number;
  /** How many entries there were when the offset was worked out. */
  readonly total?: number;
  readonly limit: number;
}

export interface History extends Slice<Entry | SecretEntry> {
  readonly scenario: ScenarioSummary;
}

/** A scenario's journal, before any of it is read. */
export interface Journal {
  readonly scenario: ScenarioSummary;
  readonly earlier: readonly EarlierSecret[];
  readonly length: number;
}

export interface CasterTally extends CasterName {
  readonly casts: number;
  readonly hasRolled: boolean;
  readonly backfires: number;
  readonly diceLost: number;
  /** Not counting a hidden spell's. */
  readonly pointsSpent: number;
}

export interface Recap {
  readonly scenario: ScenarioSummary;
  readonly casters: readonly CasterTally[];
  /** The latest few, and how many there are in all. */
  readonly narrated: readonly CastEntry[];
  readonly narratedTotal: number;
  readonly luckiest?: CastWithChance;
  readonly unluckiest?: CastWithChance;
}

export interface CastWithChance {
  readonly entry: CastEntry;
  /** The chance that it had to be cast. */
  readonly chance: number;
}
