import type { Check, Verdict } from '../../engine/dice/casting.js';
import type { Pool } from '../../engine/dice/pool.js';
import type { Price } from '../../engine/points/price.js';
import type { EntryKind, Gauge } from '../../formats/journal/format.js';
import type { Caster } from '../characters/types.js';
import type { ScenarioSummary } from '../table/types.js';

export interface Change extends Caster {
  readonly reservoir?: Gauge;
  readonly power?: Gauge;
}

export interface Entry {
  readonly hidden: false;
  readonly id: number;
  readonly number: number;
  readonly kind: EntryKind;
  readonly request: string;
  readonly at: number;
  readonly scenario: string;
  /** Who acted. */
  readonly player: string | null;
  /** A GM cast or rolled it for the player in `changes`. */
  readonly forAnother: boolean;
  readonly secret: boolean;
  readonly undone: boolean;
  readonly undoes: number | null;
  readonly dice: readonly number[];
  readonly spell: string | null;
  readonly description: string | null;
  readonly note: string | null;
  /** A cast has dice, with these three, or a price, or both. An effect's `casts` is 1 when this cast used it up. */
  readonly pool?: Pool;
  readonly check?: Check;
  readonly verdict?: Verdict;
  readonly price?: Price;
  /** Its spell is hidden from this audience, so it has no check, price, description or power. */
  readonly hiddenSpell: boolean;
  /** How many damage dice it has to roll: none, unless it was paid for and succeeded. */
  readonly damageDice: number;
  readonly damage?: readonly number[];
  readonly narration: string | null;
  /** What a partial rest gave each. */
  readonly rest?: { readonly dice: number; readonly points: number };
  readonly changes: readonly Change[];
}

export interface SecretEntry {
  readonly hidden: true;
  readonly number: number;
  readonly kind: EntryKind;
}

/** One entry, as the asker sees it and as everyone in the channel does. */
export interface Recorded {
  readonly entry: Entry;
  readonly shown: Entry | SecretEntry;
  /** The scenario, until the whole table has seen its commitment. */
  readonly opened?: ScenarioSummary;
  /** Whether the table is told that it was rolled in secret. */
  readonly hasStub: boolean;
  /** What the asker could go on to do with it. */
  readonly mayRepeat: boolean;
  readonly mayNarrate: boolean;
  /** What an undo took back. */
  readonly takenBack?: Entry | SecretEntry;
}

/** Part of a longer list, starting `offset` items in. */
export interface Slice<T> {
  readonly items: readonly T[];
  readonly offset: number;
  readonly total: number;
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
  readonly length: number;
}

export interface Tally extends Caster {
  readonly casts: number;
  readonly backfires: number;
  readonly diceLost: number;
}

export interface Recap {
  readonly scenario: ScenarioSummary;
  readonly casters: readonly Tally[];
  /** The latest few, and how many there are in all. */
  readonly narrated: readonly Entry[];
  readonly narratedTotal: number;
  readonly luckiest?: Lucky;
  readonly unluckiest?: Lucky;
}

export interface Lucky {
  readonly entry: Entry;
  /** The chance that it had to be cast. */
  readonly chance: number;
}
