export const JOURNAL_FORMAT = 'pedhetl-journal';
export const JOURNAL_VERSION = 2;

export const ENTRY_KINDS = ['cast', 'roll', 'rest', 'adjust', 'undo', 'effect', 'character'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** A character's reservoir or power points, before and after an entry. */
export interface Gauge {
  readonly before: number;
  readonly after: number;
  readonly max: number;
}

/** The row that a backfire drew. It is stored as JSON and exported, so its keys stay as they are. */
export interface DrawnBackfire {
  readonly row: number;
  readonly text: string;
  /** The number of rows that the backfire table had. */
  readonly rows: number;
  /** Any draw from `from` to `to` gives this row, out of `of` possible draws. */
  readonly from: number;
  readonly to: number;
  readonly of: number;
}

/** A secret that a restore replaced. It gave the dice of the entries up to the number `through`. */
export interface EarlierSecret {
  readonly through: number;
  readonly commitment: string;
  readonly secret: string | null;
}

/** The damage that a character has taken, before and after an entry. `max` is its health, if it has any. */
export interface DamageGauge {
  readonly before: number;
  readonly after: number;
  readonly max?: number;
}
