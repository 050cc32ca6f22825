/** What was taken how, by kind, so that each is said once. */
export type Readings = Map<string, string>;

export function noteOnce(readings: Readings, kind: string, sentence: string): void {
  if (!readings.has(kind)) readings.set(kind, sentence);
}

/** What a GM is told of how a list was read, whether or not it went in. */
export interface ListNotes {
  readonly readings: readonly string[];
  readonly ignoredColumns: readonly string[];
  /** How many faulty rows it went in without. */
  readonly leftOut?: number;
}
