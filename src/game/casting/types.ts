import type { Pool } from '../../engine/dice/pool.js';
import type { NamedStat } from '../../engine/dice/stats.js';
import type { Spell } from '../../engine/points/spell.js';
import type { Rules } from '../../engine/rules.js';
import type { Slice } from '../../text/slices.js';
import type { ClaimableCharacter } from '../campaigns/types.js';
import type {
  CharacterEdited,
  CharacterNews,
  CharacterOptions,
  CharacterView,
  GivenStats,
  StatName,
  StatToRoll,
} from '../characters/types.js';
import type { NearMiss, SheetAim } from '../fights/types.js';
import type { CastEntry, EntryResult } from '../journal/types.js';
import type { Member } from '../tables/types.js';
import type { EffectView, SpellInForce } from '../time/types.js';
import type { Result } from '../types.js';

export interface CastOptions extends GivenStats {
  readonly spell?: string;
  /** True to treat `spell` as a plain name, even if the book has since gained a spell of that name. */
  readonly isLabel?: boolean;
  readonly level?: number;
  readonly modifier?: number;
  readonly character?: string;
  readonly player?: Member;
  /** The target as it was typed, or a character's id. */
  readonly target?: string | number;
  readonly note?: string;
  readonly secret?: boolean;
  /** The id of the call whose button asked for this cast. */
  readonly call?: number;
}

export interface CastMade {
  readonly kind: 'cast';
  readonly recorded: EntryResult<CastEntry>;
  /** The entry was made without a call's button, and counts as the answer to that call. */
  readonly answersCall?: boolean;
  /** Set when the cast created its caster or changed one of its stats. */
  readonly caster?: Result<CharacterEdited>;
  /**
   * True if the typed command held something secret from the channel: a hidden spell's figures, or a hidden NPC's
   * stats.
   */
  readonly wasTypedSecret: boolean;
  /** The caster's oldest spell in force, if this cast pushed it out by going over the limit. */
  readonly dropped?: Result<SpellInForce>;
  readonly nearMiss?: NearMiss;
}

export interface NotLearned {
  readonly kind: 'notLearned';
  readonly spell: { readonly id: number; readonly name: string };
  readonly character: number;
  readonly address: CharacterOptions;
  /** The caster, which was saved so that a request to learn the spell can name it. */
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

/** The dice and the Hlákme that a caster would have for a cast made now. */
export interface CasterPool extends Pool {
  readonly hlakme: number;
}

/**
 * The cast that a button's state describes. `spell` is a book spell's id, and `label` names a spell that is not in the
 * book.
 */
export interface ButtonCast
  extends Pick<CastOptions, 'level' | 'modifier' | 'secret' | 'pedhetl' | 'hlakme' | 'target'>,
    Pick<SheetState, 'aim'> {
  readonly character?: number;
  readonly spell?: number;
  readonly label?: string;
}

export interface CastOdds extends CasterPool {
  readonly character?: string;
  readonly spell?: string;
  readonly level?: number;
  /** The cast for a Cast button under the odds. It is missing if the asker could not make that cast. */
  readonly tap?: ButtonCast;
}

/** Why a caster cannot cast a spell now. */
export type CastObstacle =
  'noLevel' | 'noPrice' | 'notCalled' | 'notMagus' | 'noStats' | 'notLearned' | 'tooFewPoints' | 'noDice';

/** A spell that a sheet or autocomplete offers to cast. */
export interface OfferedSpell extends Pick<Spell, 'name' | 'key' | 'level' | 'design'> {
  /** A book spell's id. For a spell that is not in the book, it is the id of the entry that last cast it. */
  readonly id: number;
  readonly isLabel: boolean;
  /** True if the caster has learned the spell. */
  readonly isOwn: boolean;
  readonly obstacle?: CastObstacle;
  /** The level at which the caster last cast the spell. */
  readonly lastLevel?: number;
}

export interface CastOffers {
  readonly pool?: CasterPool;
  readonly spells: readonly OfferedSpell[];
  /** The levels that the caster has cast at lately, latest first. */
  readonly recentLevels: readonly number[];
  readonly bookLevel?: number;
}

/** The state that each of a sheet's buttons carries in its id. */
export interface SheetState {
  readonly character: number;
  readonly modifier: number;
  readonly secret: boolean;
  /** The id of the draft that holds the sheet's target and note, if it has either. */
  readonly aim?: number;
}

/** The result of Find on a sheet: how many spells match, and the keys of the best matches that fit in a menu. */
export interface SpellSearchResult {
  readonly typed: string;
  readonly total: number;
  readonly keys: readonly string[];
}

export interface Sheet extends CastOffers {
  readonly kind: 'sheet';
  readonly state: SheetState;
  readonly view: CharacterView;
  readonly isOwn: boolean;
  readonly retired: boolean;
  readonly mayBringBack: boolean;
  /** True if the character is an NPC that the reader could make a member of the party. */
  readonly mayJoinParty: boolean;
  /** True for a player's own character that is in play, and is not the one in use. */
  readonly mayUse: boolean;
  readonly isHiddenNpc: boolean;
  /** True if the sheet's reader is a GM. */
  readonly isForGm: boolean;
  readonly effects: readonly EffectView[];
  readonly inForce: readonly SpellInForce[];
  readonly tests: readonly StatToRoll[];
  readonly namedStats: readonly NamedStat[];
  readonly found?: SpellSearchResult;
  /** True if the character can cast any book spell without being taught it, as a GM's characters can. */
  readonly knowsBook: boolean;
  /** All of the same player's characters, including this one. */
  readonly party: readonly { readonly id: number; readonly name: string }[];
  readonly rules: Rules;
  /** True if the reader may cast by level alone, with no spell from the book. */
  readonly castsByLevel: boolean;
  readonly aim?: SheetAim;
  /** The characters that one tap can aim at. They are listed only during a fight. */
  readonly targets: readonly { readonly id: number; readonly name: string }[];
  /** The spells in force that are on the character. */
  readonly spellsOn: Slice<SpellInForce>;
}

export interface NewcomerView {
  readonly kind: 'newcomer';
  /** A retired character that the player could bring back. */
  readonly retired?: { readonly id: number; readonly name: string };
  readonly claimable: readonly ClaimableCharacter[];
  readonly isForGm: boolean;
  readonly playsElsewhere: boolean;
}

export interface DamageResult extends EntryResult<CastEntry> {
  /** True if the damage had already been rolled before this press. */
  readonly isRepeat: boolean;
}
