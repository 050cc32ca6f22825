export interface GridRow {
  /** As the spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Grid {
  readonly delimiter: string;
  readonly header: readonly string[];
  /** The file has no header row, and its columns go by their numbers. */
  readonly isHeadless?: boolean;
  /** The bot wrote it. */
  readonly isOwn?: boolean;
  readonly rows: readonly GridRow[];
  /** The row whose opening quotation mark is never closed, so that the rest of the file is inside it. */
  readonly misquoted?: number;
}
