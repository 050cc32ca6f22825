import type { Lasts } from '../../engine/time.js';
import type { Slice } from '../../text/slices.js';
import type { CasterName } from '../characters/types.js';
import type { ScenarioSummary } from '../tables/types.js';
import type { Result } from '../types.js';

export interface EffectView {
  readonly name: string;
  readonly dice: number;
  readonly casts: number | null;
  /** What is left, unless it lasts for the scenario. */
  readonly lasts?: Lasts;
}

export interface ListedEffect extends EffectView {
  /** Unless it is on everyone. */
  readonly on?: CasterName;
}

/** A spell in force or an effect, by name alone. */
export interface TimedItem {
  readonly name: string;
  /** A spell's caster, or whom an effect is on, unless that is everyone. */
  readonly on?: CasterName;
  /** Seconds, unless the clock does not end it. */
  readonly left?: number;
}

export interface SpellInForce extends Required<TimedItem> {
  /** The id of its cast. */
  readonly entry: number;
}

export interface EffectNews {
  readonly kind: 'added' | 'replaced' | 'replacedPermanent' | 'replacedPaused' | 'removed';
  readonly effect: EffectView;
  /** Whom it is on, unless on everyone. */
  readonly on?: CasterName;
}

export interface ScenarioStarted {
  readonly scenario: ScenarioSummary;
  readonly resumed: boolean;
  readonly paused?: string;
  /** The effects and spells in force that stay with the paused one. */
  readonly leaves: Result<Slice<TimedItem>>;
  /** The asker's name, when this made them GM. */
  readonly newGm?: string;
  /** What came of asking for a separate table. */
  readonly separation?: 'done' | 'already' | 'notAThread';
}
