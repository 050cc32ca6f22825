import type { Pool } from '../../engine/dice/pool.js';
import type { NamedStat } from '../../engine/dice/stats.js';
import type { Spell } from '../../engine/points/spell.js';
import type { Claimable } from '../campaigns/types.js';
import type {
  CharacterEdited,
  CharacterNews,
  CharacterOptions,
  CharacterView,
  GivenStats,
  StatName,
  StatToRoll,
} from '../characters/types.js';
import type { CastEntry, EntryResult } from '../journal/types.js';
import type { Member } from '../tables/types.js';
import type { EffectView, SpellInForce } from '../time/types.js';
import type { Result } from '../types.js';

export interface CastOptions extends GivenStats {
  readonly spell?: string;
  /** That name is not the book's spell, even if the book has since gained it. */
  readonly isLabel?: boolean;
  readonly level?: number;
  readonly modifier?: number;
  readonly character?: string;
  readonly player?: Member;
  readonly note?: string;
  readonly secret?: boolean;
  /** The id of the call whose button asked for this. */
  readonly call?: number;
}

export interface CastMade {
  readonly kind: 'cast';
  readonly recorded: EntryResult<CastEntry>;
  /** The entry was made without a call's button, and counts as the answer to that call. */
  readonly answersCall?: boolean;
  /** When the cast made its caster or changed a stat. `wasChosenByDefault` only when a Hlákme was overwritten. */
  readonly caster?: Result<CharacterEdited>;
  /** The command held a figure that the channel is not shown: a hidden spell's, or a stat of a secretive NPC. */
  readonly wasTypedSecret: boolean;
  /** The spell has what this rule needs, and the caster does not. */
  readonly skipped?: 'dice' | 'points';
  /** The caster's oldest spell in force, when this made one too many. */
  readonly dropped?: Result<SpellInForce>;
}

export interface NotLearned {
  readonly kind: 'notLearned';
  readonly spell: { readonly id: number; readonly name: string };
  readonly character: number;
  readonly address: CharacterOptions;
  /** The caster as it was saved for the request to name. */
  readonly saved: Result<CharacterNews>;
  readonly mayTeach: boolean;
}

export type CastResult = CastMade | NotLearned | { readonly kind: 'needsStats'; readonly form: StatsForm };

export interface StatsForm {
  readonly draft: number;
  readonly character: string;
  readonly order: CastOptions;
  readonly missing: readonly StatName[];
  /** The asker has a character at another table on this server. */
  readonly playsElsewhere: boolean;
}

/** What a caster would bring to a cast made now. */
export interface CasterPool extends Pool {
  readonly hlakme: number;
}

/** A cast that a button holds. A spell is the book's by its id, or else a label. */
export interface ButtonCast extends Pick<CastOptions, 'level' | 'modifier' | 'secret' | 'pedhetl' | 'hlakme'> {
  readonly character?: number;
  readonly spell?: number;
  readonly label?: string;
}

export interface CastOdds extends CasterPool {
  readonly character?: string;
  readonly spell?: string;
  readonly level?: number;
  /** The cast that these are the odds of, when the asker could make it. */
  readonly tap?: ButtonCast;
}

/** Why a caster cannot cast a spell now. */
export type CastObstacle = 'notMagus' | 'noStats' | 'notLearned' | 'tooFewPoints' | 'noDice';

/** Something that a sheet or a suggestion offers to cast. */
export interface OfferedSpell extends Pick<Spell, 'name' | 'key' | 'level' | 'design'> {
  /** A book spell's id, or for a label the id of the entry that last used it. */
  readonly id: number;
  readonly isLabel: boolean;
  /** The caster has learned it. */
  readonly isOwn: boolean;
  readonly obstacle?: CastObstacle;
  /** The level that it was last cast at. */
  readonly lastLevel?: number;
}

export interface Offers {
  readonly pool?: CasterPool;
  readonly spells: readonly OfferedSpell[];
  /** The latest first. */
  readonly recentLevels: readonly number[];
  readonly bookLevel?: number;
}

/** What the buttons of a sheet remember. */
export interface SheetState {
  readonly character: number;
  readonly modifier: number;
  readonly secret: boolean;
}

/** What Find made of a sheet's spells: how many match, and the keys of as many of the best as a menu holds. */
export interface SpellSearchResult {
  readonly typed: string;
  readonly total: number;
  readonly keys: readonly string[];
}

export interface Sheet extends Offers {
  readonly kind: 'sheet';
  readonly state: SheetState;
  readonly view: CharacterView;
  readonly isOwn: boolean;
  readonly retired: boolean;
  readonly isHiddenNpc: boolean;
  /** Its reader is a GM. */
  readonly isForGm: boolean;
  readonly effects: readonly EffectView[];
  readonly inForce: readonly SpellInForce[];
  readonly tests: readonly StatToRoll[];
  readonly namedStats: readonly NamedStat[];
  readonly found?: SpellSearchResult;
  /** It needs no teaching. */
  readonly knowsBook: boolean;
  /** Its player's characters, itself among them. */
  readonly party: readonly { readonly id: number; readonly name: string }[];
}

export interface Newcomer {
  readonly kind: 'newcomer';
  /** A character of theirs that could be brought back. */
  readonly retired?: string;
  readonly claimable: readonly Claimable[];
  readonly isForGm: boolean;
  readonly playsElsewhere: boolean;
}

export interface DamageResult extends EntryResult<CastEntry> {
  /** It had been rolled before this press. */
  readonly isRepeat: boolean;
}
