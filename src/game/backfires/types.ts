export interface BackfireTableSummary {
  readonly rows: number;
  readonly first: string;
  readonly last: string;
  /** True if the new backfire table took the place of an older one. */
  readonly replaces: boolean;
}
