// What goes into the game and what comes out. Results hold only what their audience may know.

import type { Check, Verdict } from '../engine/dice/casting.js';
import type { Price } from '../engine/points/price.js';
import type { Spell } from '../engine/points/spell.js';
import type { EntryKind, Gauge } from '../formats/journal/format.js';
import type { ListNotes } from '../formats/spell-list/faults.js';

/** Who is asking, and where. */
export interface Seat {
  /** The interaction id: it acts once, and it seeds the dice. */
  readonly request: string;
  readonly user: string;
  readonly name: string;
  readonly roles: readonly string[];
  readonly moderator: boolean;
  readonly channel: string;
  /** The channel that holds this one, when this one is a thread. */
  readonly parent?: string;
  readonly privateThread: boolean;
  readonly direct: boolean;
}

export interface Person {
  readonly kind: 'user' | 'role';
  readonly id: string;
}

/** `character` is null once deleted or while kept secret, and `player` once they have left. */
export interface Caster {
  readonly character: string | null;
  readonly player: string | null;
}

export interface Change extends Caster {
  readonly reservoir?: Gauge;
  readonly power?: Gauge;
}

export interface Roll extends Check, Verdict {
  readonly modifier: number;
}

export interface Entry {
  readonly hidden: false;
  readonly id: number;
  readonly number: number;
  readonly kind: EntryKind;
  readonly request: string;
  readonly at: number;
  readonly scenario: string;
  readonly player: string | null;
  readonly secret: boolean;
  readonly undone: boolean;
  readonly undoes: number | null;
  readonly dice: readonly number[];
  readonly spell: string | null;
  readonly description: string | null;
  readonly note: string | null;
  /** A cast has a roll, a price, or both. */
  readonly roll?: Roll;
  readonly price?: Price;
  readonly changes: readonly Change[];
}

export interface HiddenEntry {
  readonly hidden: true;
  readonly number: number;
  readonly kind: EntryKind;
}

export interface ScenarioSummary {
  readonly id: number;
  readonly name: string;
  readonly state: 'running' | 'paused' | 'ended';
  readonly commitment: string;
  readonly secret: string | null;
}

/** One entry, as the asker sees it and as everyone in the channel does. */
export interface Recorded {
  readonly entry: Entry;
  readonly shown: Entry | HiddenEntry;
  /** The scenario, until the whole table has seen its commitment. */
  readonly opened?: ScenarioSummary;
  readonly byGm: boolean;
  /** What an undo took back. */
  readonly takenBack?: Entry | HiddenEntry;
}

export interface StatValues {
  readonly pedhetl: number | null;
  readonly hlakme: number | null;
  readonly will: number | null;
  readonly magus: boolean;
}

export type StatName = 'pedhetl' | 'hlakme' | 'will';

export interface CharacterSheet extends Caster, StatValues {
  readonly reservoir: number | null;
  readonly power: number | null;
}

export interface CharacterNews {
  readonly sheet: CharacterSheet;
  /** How it stood before, unless it is new. */
  readonly was?: CharacterSheet;
  readonly private: boolean;
}

export interface CastOrder {
  readonly spell?: string;
  readonly level?: number;
  readonly modifier?: number;
  readonly character?: string;
  readonly pedhetl?: number;
  readonly hlakme?: number;
  readonly will?: number;
  readonly note?: string;
  readonly secret?: boolean;
}

export type CastResult =
  | {
      readonly kind: 'cast';
      readonly recorded: Recorded;
      readonly sheet: CharacterSheet;
      /** How the caster stood before, unless it is new. */
      readonly was?: CharacterSheet;
      /** The spell has what this rule needs, and the caster does not. */
      readonly skipped?: 'dice' | 'points';
    }
  | { readonly kind: 'needsStats'; readonly form: StatsForm }
  | {
      readonly kind: 'notLearned';
      readonly character: { readonly id: number; readonly name: string };
      readonly spell: { readonly id: number; readonly name: string };
      readonly news: CharacterNews;
    };

export interface StatsForm {
  readonly draft: number;
  readonly character: string;
  readonly order: CastOrder;
  readonly missing: readonly StatName[];
}

export interface Status {
  readonly scenario: string | null;
  readonly casters: readonly CharacterSheet[];
}

/** Part of a longer list, starting `offset` items in. */
export interface Slice<T> {
  readonly items: readonly T[];
  readonly offset: number;
  readonly total: number;
}

export interface History extends Slice<Entry | HiddenEntry> {
  readonly scenario: ScenarioSummary;
}

export interface Journal {
  readonly scenario: ScenarioSummary;
  readonly entries: readonly (Entry | HiddenEntry)[];
}

export interface ScenarioStarted {
  readonly scenario: ScenarioSummary;
  readonly resumed: boolean;
  readonly paused?: string;
  /** The asker's name, when this made them GM. */
  readonly newGm?: string;
  readonly separated: boolean;
}

export interface SpellRequest extends Caster {
  readonly id: number;
  readonly spell: Spell;
  readonly isNew: boolean;
}

export type SpellNews =
  | { readonly kind: 'added' | 'replaced' | 'removed'; readonly spell: Spell }
  | { readonly kind: 'taught'; readonly spell: Spell; readonly pupil: Caster }
  | { readonly kind: 'requested' | 'approved' | 'declined'; readonly request: SpellRequest };

export interface ListedSpell extends Pick<Spell, 'name' | 'level' | 'design'> {
  readonly learned: boolean;
}

export interface Imported {
  readonly added: number;
  readonly replaced: number;
  readonly skipped: number;
  readonly notes: ListNotes;
}

/** What a caster would bring to a cast made now. */
export interface Prospect {
  readonly reservoir: number;
  readonly pedhetl: number;
  readonly hlakme: number;
  readonly modifier: number;
}

export interface Risk extends Prospect {
  readonly character?: string;
  readonly spell?: string;
  readonly level?: number;
  /** The figures are a hidden character's. */
  readonly private: boolean;
}
