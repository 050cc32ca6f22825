import tables from '../../../data/factors.json' with { type: 'json' };

export const FACTOR_NAMES = ['type', 'range', 'duration', 'special'] as const;
export type FactorName = (typeof FACTOR_NAMES)[number];

/** One row of a factor's table. No two rows of a table share a factor. */
export interface Row {
  readonly name: string;
  readonly factor: number;
  readonly aliases: readonly string[];
  /** The row's size in feet or seconds, if it is a distance or a time. */
  readonly size?: number;
}

/** The price tables for type, range, duration and special. Each runs from its cheapest row to its dearest. */
export const FACTORS: Readonly<Record<FactorName, readonly Row[]>> = tables;

export function rowWithFactor(name: FactorName, factor: number): Row {
  const row = FACTORS[name].find((candidate) => candidate.factor === factor);
  if (!row) throw new RangeError(`No ${name} has the factor ${factor}`);
  return row;
}

export const DESTRUCTION: Row = rowWithFactor('type', 4);
export const INSTANTANEOUS: Row = rowWithFactor('duration', 1);
export const PERMANENT: Row = rowWithFactor('duration', 13);
