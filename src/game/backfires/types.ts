export interface BackfireTableSummary {
  readonly rows: number;
  readonly first: string;
  readonly last: string;
  /** True if the new backfire table took the place of an older one. */
  readonly replaces: boolean;
}

/** A backfire that has not been narrated, by its entry's id and number. */
export interface WaitingBackfire {
  readonly id: number;
  readonly number: number;
}
