import type { CastMade, CastObstacle, CastOptions, NotLearned } from '../casting/types.js';
import type { CasterName, StatName } from '../characters/types.js';
import type { DiceEntry } from '../journal/types.js';
import type { RollMade, RollOptions } from '../rolls/types.js';
import type { ForChannel } from '../types.js';

export interface CallOptions
  extends Pick<CastOptions, 'level' | 'spell' | 'modifier' | 'note' | 'player'>,
    Pick<RollOptions, 'stat' | 'against'> {
  /** The id of the one that the GM has chosen, in place of `player`. */
  readonly character?: number;
}

/** What a caster would bring to the call: a chance, or why there is none. */
export interface ChanceOrObstacle {
  /** To cast, to win a contest, or to have any success. */
  readonly chance?: number;
  readonly obstacle?: CastObstacle;
}

export interface CallLine extends CasterName, ChanceOrObstacle {
  /** Until they have answered. */
  readonly waitsFor?: string;
  /** The id of the character that is to answer. */
  readonly answerer?: number;
  /** The character that was called has been retired, deleted or given away. */
  readonly hasLeft?: boolean;
  readonly hasCharacter: boolean;
  readonly answer?: DiceEntry;
}

export interface Call {
  readonly id: number;
  readonly gm: string | null;
  readonly level?: number;
  readonly spell?: string;
  readonly stat?: string;
  readonly against?: number;
  readonly modifier?: number;
  readonly note?: string;
  readonly lines: readonly CallLine[];
  readonly isClosed: boolean;
  /** The call was made in a private thread, and stays there. */
  readonly isInPrivateArea: boolean;
  /** Whom it names by mention. */
  readonly mentions: readonly string[];
}

/** What a player must give before they can answer. */
export interface AnswerForm {
  readonly call: number;
  /** For one who has no character yet. */
  readonly name?: string;
  readonly missing: readonly StatName[];
  /** The stat whose dice are wanted. */
  readonly stat?: string;
}

export type CallAnswer = CastMade | NotLearned | RollMade;

export interface CallWithAnswers {
  readonly call: ForChannel<Call>;
  readonly results: readonly CallAnswer[];
  /** Those that Roll the rest could not answer for, or has yet to. */
  readonly left: readonly CallLine[];
}
