import type { CastMade, CastObstacle, CastOptions, NotLearned } from '../casting/types.js';
import type { CasterName, StatName } from '../characters/types.js';
import type { DiceEntry } from '../journal/types.js';
import type { RollMade, RollOptions } from '../rolls/types.js';
import type { ForChannel } from '../types.js';

export interface CallOptions
  extends Pick<CastOptions, 'level' | 'spell' | 'modifier' | 'note' | 'player'>,
    Pick<RollOptions, 'stat' | 'against'> {
  /** The id of the character that the GM chose in the panel, which is given instead of `player`. */
  readonly character?: number;
}

/** A called character's chance of success, or the reason why it cannot answer. */
export interface ChanceOrObstacle {
  /** The chance to cast the spell, to win the contest, or to get at least one success in a test. */
  readonly chance?: number;
  readonly obstacle?: CastObstacle;
}

export interface CallLine extends CasterName, ChanceOrObstacle {
  /** The user whose answer is awaited. It is missing once they have answered. */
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
  /** The users whom the card mentions, and so pings. */
  readonly mentions: readonly string[];
}

/** What a player must give before they can answer. */
export interface AnswerForm {
  readonly call: number;
  /** The name to prefill, for a player who has no character yet. */
  readonly name?: string;
  readonly missing: readonly StatName[];
  /** The name of the stat whose dice the player must give. */
  readonly stat?: string;
}

export type CallAnswer = CastMade | NotLearned | RollMade;

export interface CallWithAnswers {
  readonly call: ForChannel<Call>;
  readonly results: readonly CallAnswer[];
  /** The lines that Roll the rest could not answer for, or has not reached yet. */
  readonly left: readonly CallLine[];
}

/** An open call, as the GM's panel lists it. */
export interface OpenCall extends Pick<Call, 'id' | 'level' | 'spell' | 'stat' | 'against'> {
  /** The number of players who were called or have answered. */
  readonly called: number;
  readonly waitsFor: readonly CasterName[];
}
