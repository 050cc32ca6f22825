export interface BackfireTableSummary {
  readonly rows: number;
  readonly first: string;
  readonly last: string;
  /** The table had another. */
  readonly replaces: boolean;
}
