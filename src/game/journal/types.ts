import type { Check, Verdict } from '../../engine/dice/casting.js';
import type { Contest } from '../../engine/dice/contest.js';
import type { Effect, Pool } from '../../engine/dice/pool.js';
import type { Sum } from '../../engine/dice/sum.js';
import type { Price } from '../../engine/points/price.js';
import type { Lasts } from '../../engine/time.js';
import type { DamageGauge, DrawnBackfire, EarlierSecret, EntryKind, Gauge } from '../../formats/journal/format.js';
import type { Slice } from '../../text/slices.js';
import type { CasterName, StatChange, TargetView } from '../characters/types.js';
import type { ScenarioSummary } from '../tables/types.js';
import type { TimedItem, TimePassed } from '../time/types.js';
import type { ForChannel, Result } from '../types.js';

export interface Change extends CasterName {
  /** The character's id, which tells namesakes apart. */
  readonly id: number;
  readonly reservoir?: Gauge;
  readonly power?: Gauge;
  readonly damage?: DamageGauge;
}

interface Common {
  readonly id: number;
  readonly number: number;
  readonly request: string;
  readonly at: number;
  readonly scenario: string;
  /** The name of the player who acted. */
  readonly player: string | null;
  readonly secret: boolean;
  readonly undone: boolean;
  /** True if the entry is of a kind that can be undone, is not undone already, and is in the running scenario. */
  readonly undoable: boolean;
}

interface Rolled extends Common {
  readonly dice: readonly number[];
  readonly note: string | null;
  /** A GM cast or rolled it for the caster's player. */
  readonly forAnother: boolean;
  /** True if it was made in a private thread or a GM's screen, and is secret outside that. */
  readonly inPrivateArea: boolean;
  readonly target?: TargetView;
}

export interface CastEntry extends Rolled {
  readonly kind: 'cast';
  readonly caster: Change;
  readonly spell: string | null;
  readonly description: string | null;
  /** The effects that the cast was under. An effect's `casts` is 1 if this cast used it up. */
  readonly effects: readonly Effect[];
  /** `pool`, `check` and `verdict` are set for a cast that rolled dice, and `price` for one that spent points. */
  readonly pool?: Pool;
  readonly check?: Check;
  readonly verdict?: Verdict;
  readonly price?: Price;
  /**
   * True if the spell is hidden from this audience, in which case the check, price, duration, description and power are
   * left out.
   */
  readonly hiddenSpell: boolean;
  /** The seconds that the spell lasts. It is missing if the cast failed or the spell is instantaneous. */
  readonly lasts?: number;
  /** The number of damage dice that the cast may roll. It is 0 unless the cast succeeded. */
  readonly damageDice: number;
  readonly damage?: readonly number[];
  /** The target's damage, if it took the cast's and the audience may see its totals. */
  readonly hurt?: Change;
  readonly narration: string | null;
  /** The row that its backfire drew from the GM's table. */
  readonly mishap?: DrawnBackfire;
}

/** The stat that a roll tested and its contest, or else its sum. It is stored as JSON, so its keys must not change. */
export interface TestDetail {
  readonly stat?: string;
  readonly contest?: Contest;
  /** The dice that effects added to the opponent's pool, such as -1 for a wound. It is unset if those effects are secret. */
  readonly opposingEffects?: number;
  readonly sum?: Sum;
}

export interface RollEntry extends Rolled, TestDetail {
  readonly kind: 'roll';
  readonly caster?: Change;
  /** The effects and the modifier that a test was rolled with. */
  readonly effects: readonly Effect[];
  readonly modifier: number;
  /** True for a sum that can still be dealt to its target as damage. */
  readonly canBeDealt: boolean;
}

interface Changed extends Common {
  readonly changes: Slice<Change>;
}

interface MayPassTime extends Changed {
  /** The seconds of game time that the entry passed. An adjustment that passes time changes no character. */
  readonly passes?: number;
  /** The effects and spells that the time ended or shortened. It is set only in the reply to the move itself. */
  readonly passed?: TimePassed;
  /** The round of a fight that the entry began, or 0 if it ended a fight. */
  readonly round?: number;
}

export interface RestEntry extends MayPassTime {
  readonly kind: 'rest';
  /** The dice and points that a partial rest gave each character. It is missing for a full rest. */
  readonly partial?: { readonly dice: number; readonly points: number };
}

export interface AdjustEntry extends MayPassTime {
  readonly kind: 'adjust';
  readonly reason: string | null;
  /**
   * Set if the adjustment dealt a sum as damage. `roll` is that roll's number, unless it is secret from the audience.
   */
  readonly dealt?: { readonly damage: number; readonly target: TargetView; readonly roll?: number };
}

export interface UndoEntry extends Changed {
  readonly kind: 'undo';
  /** The number of the entry that this one undoes. */
  readonly undoes: number;
  /** For a redo, which undoes an undo, the number of the entry that stands again. */
  readonly redoes?: number;
  /** The entry that was undone or redone. It is set only in the reply to the move itself. */
  readonly subject?: Entry | SecretEntry;
  /** The effects and spells that came back because time was undone. It is set only in the reply to the undo itself. */
  readonly revived?: Slice<TimedItem>;
}

export interface EffectEntry extends Common {
  readonly kind: 'effect';
  readonly action: 'added' | 'removed' | 'dismissed';
  /** The name of the effect or the dismissed spell. It is null once erased, or if the audience may not know it. */
  readonly name: string | null;
  readonly dice: number;
  readonly tests?: boolean;
  readonly casts?: number;
  readonly lasts?: Lasts;
  /** The character that has the effect, or that cast the dismissed spell. It is missing for an effect on everyone. */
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
  /** The scenario, which is set so that the reply can show its check code, until the whole table has seen that. */
  readonly opened?: ScenarioSummary;
  /** Whether the asker may cast it again, and whether they may narrate it. */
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
  /** Where the page starts, counting from the newest entry. A negative offset asks for the page that ends there. */
  readonly offset: number;
  /** How many entries there were when the offset was worked out. */
  readonly total?: number;
  readonly limit: number;
}

export interface History extends Slice<Entry | SecretEntry> {
  readonly scenario: ScenarioSummary;
}

/** A scenario's journal without its entries: the scenario, its earlier secrets and the number of entries. */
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
  /** The points spent, not counting those for hidden spells. */
  readonly pointsSpent: number;
  readonly damageTaken: number;
}

export interface Recap {
  readonly scenario: ScenarioSummary;
  readonly casters: readonly CasterTally[];
  /** The latest few narrated backfires. `narratedTotal` counts all of them. */
  readonly narrated: readonly CastEntry[];
  readonly narratedTotal: number;
  readonly luckiest?: CastWithChance;
  readonly unluckiest?: CastWithChance;
}

export interface CastWithChance {
  readonly entry: CastEntry;
  /** The chance that the cast had of succeeding. */
  readonly chance: number;
}
