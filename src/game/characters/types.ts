import type { Member, Person } from '../tables/types.js';
import type { Result } from '../types.js';

/**
 * A character's name and its player's. `character` is null once deleted or while secret, and `player` is null once they
 * have left.
 */
export interface CasterName {
  readonly character: string | null;
  readonly player: string | null;
}

export type StatName = 'pedhetl' | 'hlakme' | 'will';

export const STAT_NAMES: readonly StatName[] = ['pedhetl', 'hlakme', 'will'];
/** The figures that a character's description lists: its casting stats, and its health. */
export const FIGURE_NAMES = ['pedhetl', 'hlakme', 'will', 'health'] as const;
export const STAT_LABELS: Readonly<Record<(typeof FIGURE_NAMES)[number], string>> = {
  pedhetl: 'Pedhétl',
  hlakme: 'Hlákme',
  will: 'Will',
  health: 'Health',
};

export interface StatValues extends Readonly<Record<StatName, number | null>> {
  readonly magus: boolean;
  readonly health: number | null;
}

export interface GivenStats extends Readonly<Partial<Record<StatName, number>>> {
  readonly magus?: boolean;
  /** A health of 0 takes it away. */
  readonly health?: number;
}

/** Says which character a command means, by its name or by the id in a button, and optionally whose it is. */
export interface CharacterChoice {
  readonly character?: string | number;
  readonly player?: Member;
}

export interface CharacterView extends CasterName, StatValues {
  readonly reservoir: number | null;
  readonly power: number | null;
  readonly damage: number;
}

export interface OwnCharacter extends CharacterView {
  readonly inUse: boolean;
  readonly retired: boolean;
}

/** The `character` and `player` options that a command needs in order to name this character. */
export interface CharacterOptions {
  readonly character: string;
  /** Given only when the character is not the asker's own. */
  readonly player?: Person;
}

export interface CharacterNews {
  readonly view: CharacterView;
  /** The character before the change. It is missing for a new character. */
  readonly was?: CharacterView;
  /** The options that name the character. They are missing when its name is secret from the audience. */
  readonly address?: CharacterOptions;
  /** True if the news concerns a secret stat, and so must not be posted outside a private thread or a GM's screen. */
  readonly staysInPrivateArea?: boolean;
}

export interface CharacterCreated extends CharacterNews {
  /** The character that the player now casts with. Its name is null if the audience may not know it. */
  readonly inUse: { readonly name: string | null; readonly isNew: boolean };
}

export interface CharacterEdited extends CharacterNews {
  /** True if the command named no character, and changed the one in use although the player has several. */
  readonly wasUnasked?: boolean;
  readonly namedStats?: readonly StatChange[];
  /** True if the only stats that changed belong to a rule that the table does not play, and so are not shown. */
  readonly isForOtherRule?: boolean;
}

export interface EditResult {
  /** The edit is missing when the only change is a rename that waits. */
  readonly edited?: Result<CharacterEdited>;
  /** A rename that waits for the asker to agree that the table will see it. */
  readonly question?: { readonly was: string; readonly name: string; readonly draft: number };
}

export interface CharacterDeleted extends CharacterNews {
  /** The number of its requests to learn a spell that were deleted with it. */
  readonly lessons: number;
}

export interface CharacterGiven extends CharacterNews {
  readonly from: string;
}

/** A stat that a sheet offers to roll. `dice` is missing until the player has given them. */
export interface StatToRoll {
  readonly name: string;
  readonly dice?: number;
}

/** A change to one stat. Every field is missing if the stat is secret from the audience. */
export interface StatChange {
  readonly name?: string;
  readonly was?: number;
  readonly now?: number;
}

export interface CharacterInUse {
  /** The character that the asker now casts with. It is missing if a GM only brought back another player's. */
  readonly view?: CharacterView;
  readonly returned?: Result<CharacterNews>;
}

/** What an entry was aimed at, as one audience may know it. */
export interface TargetView {
  /**
   * A character's name, or any other words. It is null for a character that is deleted, or secret from the audience.
   */
  readonly name: string | null;
  readonly isCharacter: boolean;
}
