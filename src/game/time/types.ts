import type { Lasts } from '../../engine/time.js';
import type { Slice } from '../../text/slices.js';
import type { CasterName, TargetView } from '../characters/types.js';
import type { ScenarioSummary } from '../tables/types.js';
import type { Result } from '../types.js';

export interface EffectView {
  readonly name: string;
  readonly dice: number;
  /** This is true if the dice apply to tests and contests as well as to casts. */
  readonly tests: boolean;
  readonly casts: number | null;
  /** This is the time that the effect has left. It is missing if the effect lasts for the whole scenario. */
  readonly lasts?: Lasts;
}

export interface ListedEffect extends EffectView {
  /** This is the character that the effect is on. It is missing if the effect is on everyone. */
  readonly on?: CasterName;
}

/** A spell in force or an effect, as it appears in a short list. */
export interface TimedItem {
  readonly name: string;
  /** This is a spell's caster, or the character that an effect is on. It is missing for an effect on everyone. */
  readonly on?: CasterName;
  /** This is the number of seconds left. It is missing if the clock does not end the item. */
  readonly left?: number;
  /** This is what a spell was cast on, if anything. */
  readonly target?: TargetView;
}

export interface SpellInForce extends TimedItem {
  readonly on: CasterName;
  readonly left: number;
  /** This is the id of the journal entry that cast the spell. */
  readonly entry: number;
}

export interface EffectNews {
  readonly kind: 'added' | 'replaced' | 'replacedPermanent' | 'replacedPaused' | 'removed';
  readonly effect: EffectView;
  /** This is the character that the effect is on. It is missing if the effect is on everyone. */
  readonly on?: CasterName;
  /** This is true if the effect's dice touch only casts, at a table where no cast is rolled. */
  readonly isIdle: boolean;
}

export interface ScenarioStarted {
  readonly scenario: ScenarioSummary;
  readonly resumed: boolean;
  readonly paused?: string;
  /** These effects and spells in force stay behind with the scenario that was paused. */
  readonly leaves: Result<Slice<TimedItem>>;
  /** This says what ended between the last scenario and a new one, and what came along. */
  readonly passed?: Result<TimePassed>;
  /** This is the asker's name, if starting the scenario made them the GM. */
  readonly newGm?: string;
  /** This says what happened if the asker wanted the thread to be a separate table. */
  readonly separation?: 'done' | 'already' | 'notAThread';
}

export interface ScenarioEnded extends ScenarioSummary {
  /** This says what ends before the next scenario, and what goes along. It is missing if the scenario was paused. */
  readonly passed?: Result<TimePassed>;
}

/** The effects and spells that some game time ended, and those that still have time left. */
export interface TimePassed {
  readonly ended: Slice<TimedItem>;
  readonly left: Slice<TimedItem>;
}
