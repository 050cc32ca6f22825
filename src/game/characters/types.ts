import type { Member, Person } from '../tables/types.js';
import type { Result } from '../types.js';

/** `character` is null once deleted or while kept secret, and `player` once they have left. */
export interface CasterName {
  readonly character: string | null;
  readonly player: string | null;
}

export type StatName = 'pedhetl' | 'hlakme' | 'will';

export const STAT_NAMES: readonly StatName[] = ['pedhetl', 'hlakme', 'will'];
export const STAT_LABELS: Readonly<Record<StatName, string>> = { pedhetl: 'Pedhétl', hlakme: 'Hlákme', will: 'Will' };

export interface StatValues extends Readonly<Record<StatName, number | null>> {
  readonly magus: boolean;
}

export interface GivenStats extends Readonly<Partial<Record<StatName, number>>> {
  readonly magus?: boolean;
}

/** Which character a command means: by its name or a button's id, and whose. */
export interface CharacterChoice {
  readonly character?: string | number;
  readonly player?: Member;
}

export interface CharacterView extends CasterName, StatValues {
  readonly reservoir: number | null;
  readonly power: number | null;
}

export interface OwnCharacter extends CharacterView {
  readonly inUse: boolean;
  readonly retired: boolean;
}

/** What a line to paste needs in order to mean this character. */
export interface CharacterOptions {
  readonly character: string;
  /** Given when it is not the asker's own. */
  readonly player?: Person;
}

export interface CharacterNews {
  readonly view: CharacterView;
  /** How it stood before, unless it is new. */
  readonly was?: CharacterView;
  /** Where `view` names it. */
  readonly address?: CharacterOptions;
  /** The news concerns a stat that the table does not know of, so it is not posted outside a room. */
  readonly staysInPrivateArea?: boolean;
}

export interface CharacterCreated extends CharacterNews {
  /** The one that its player casts with now. Its name is null where the audience may not know it. */
  readonly inUse: { readonly name: string | null; readonly isNew: boolean };
}

export interface CharacterEdited extends CharacterNews {
  /** It was changed only for being the one in use among several. */
  readonly wasUnasked?: boolean;
  readonly namedStats?: readonly StatChange[];
}

export interface EditResult {
  /** The edit is missing when the only change is a rename that waits. */
  readonly edited?: Result<CharacterEdited>;
  /** A rename that waits for the asker to agree that the table will see it. */
  readonly question?: { readonly was: string; readonly name: string; readonly draft: number };
}

export interface CharacterDeleted extends CharacterNews {
  /** How many requests to learn a spell went with it. */
  readonly lessons: number;
}

export interface CharacterGiven extends CharacterNews {
  readonly from: string;
}

/** It has no dice until they are given. */
export interface StatToRoll {
  readonly name: string;
  readonly dice?: number;
}

/** It is empty where the stat is secret. */
export interface StatChange {
  readonly name?: string;
  readonly was?: number;
  readonly now?: number;
}
