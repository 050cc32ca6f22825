import type { Lasts } from '../../engine/time.js';
import type { Caster } from '../characters/types.js';

export interface EffectView {
  readonly name: string;
  readonly dice: number;
  readonly casts: number | null;
  /** What is left, unless it lasts for the scenario. */
  readonly lasts?: Lasts;
}

export interface ListedEffect extends EffectView {
  /** Unless it is on everyone. */
  readonly on?: Caster;
}

/** A spell in force or an effect, by name alone. */
export interface Lasting {
  readonly name: string;
  /** A spell's caster, or whom an effect is on, unless that is everyone. */
  readonly on?: Caster;
  /** Seconds, unless the clock does not end it. */
  readonly left?: number;
}

export interface SpellInForce extends Required<Lasting> {
  /** The id of its cast. */
  readonly entry: number;
}

export interface EffectNews {
  readonly kind: 'added' | 'replaced' | 'replacedPermanent' | 'replacedPaused' | 'removed';
  readonly effect: EffectView;
  /** Whom it is on, unless on everyone. */
  readonly on?: Caster;
}
