import type { Slice } from '../../text/slices.js';
import type { CharacterView } from '../characters/types.js';
import type { EffectView, SpellInForce } from '../time/types.js';

export interface CasterStatus extends CharacterView {
  readonly effects: readonly EffectView[];
}

export interface Status {
  readonly scenario: string | null;
  /** The effects that are on every caster. */
  readonly effects: readonly EffectView[];
  readonly casters: Slice<CasterStatus>;
  /** The spells in force that will end soonest. */
  readonly inForce: Slice<SpellInForce>;
  /** The number of players' requests that wait for a GM. */
  readonly requests: number;
}
