import type { Slice } from '../../text/slices.js';
import type { CharacterView } from '../characters/types.js';
import type { EffectView, SpellInForce } from '../time/types.js';

export interface CasterStatus extends CharacterView {
  readonly effects: readonly EffectView[];
  readonly isNpc: boolean;
  /** The spells in force that are on the character. */
  readonly spellsOn: Slice<SpellInForce>;
  /** True if the character has cast or rolled in this round of a fight. */
  readonly hasActed: boolean;
}

export interface Status {
  readonly scenario: string | null;
  /** The effects that are on every caster. */
  readonly effects: readonly EffectView[];
  readonly casters: Slice<CasterStatus>;
  /** The spells in force that will end soonest, except those that are listed with their targets. */
  readonly inForce: Slice<SpellInForce>;
  /** The number of players' requests that wait for a GM. */
  readonly requests: number;
  /** The round that a fight is in. It is missing when there is none. */
  readonly round?: number;
}
