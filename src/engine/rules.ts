// Says which of the two magic rules a table plays.

export const MAGIC_CHOICES = ['dice', 'points', 'both'] as const;
export type Magic = (typeof MAGIC_CHOICES)[number];

export interface Rules {
  readonly dice: boolean;
  readonly points: boolean;
  /** True if every book spell must be learned, and players cast by level alone only when a GM calls for it. */
  readonly learning: boolean;
}

/** A table plays both rules until a GM chooses. */
export function rulesOf(magic: Magic | null, learning: boolean): Rules {
  return { dice: magic !== 'points', points: magic !== 'dice', learning };
}

export function magicOf({ dice, points }: Rules): Magic {
  if (dice && points) return 'both';
  return dice ? 'dice' : 'points';
}
