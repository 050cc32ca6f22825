export const JOURNAL_FORMAT = 'pedhetl-journal';
export const JOURNAL_VERSION = 1;

export const ENTRY_KINDS = ['cast', 'roll', 'rest', 'adjust', 'undo'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** A reservoir or a store of power points, on either side of an entry. */
export interface Gauge {
  readonly before: number;
  readonly after: number;
  readonly max: number;
}
