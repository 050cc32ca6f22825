import type { Slice } from '../../text/slices.js';
import type { CharacterView } from '../characters/types.js';
import type { EffectView, SpellInForce } from '../time/types.js';

export interface CasterStatus extends CharacterView {
  readonly effects: readonly EffectView[];
}

export interface Status {
  readonly scenario: string | null;
  /** Those on every caster. */
  readonly effects: readonly EffectView[];
  readonly casters: Slice<CasterStatus>;
  /** The first to end. */
  readonly inForce: Slice<SpellInForce>;
  /** How many wait for a GM. */
  readonly requests: number;
}
