import type { FaultReport } from './faults.js';

export interface GridRow {
  /** The row's number as the user's own spreadsheet or editor shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** One table of a file, as rows of cells that have no meanings yet. */
export interface Grid {
  /** The first row may be a heading, unless `headings` is set. */
  readonly rows: readonly GridRow[];
  /** Set when the file's structure names the columns, as the keys of JSON do. */
  readonly headings?: readonly string[];
  /** True when the file marks its first row as a heading, as a Markdown table does. */
  readonly hasMarkedHeading?: boolean;
  /** The lines that stand above the table, which may name its dice. */
  readonly title?: readonly string[];
  /** Sentences that say what was guessed or left out in finding the rows. */
  readonly doubts?: readonly string[];
  /** True for several parts of a page that have been joined, because they have the same headings. */
  readonly isJoined?: boolean;
  readonly delimiter?: string;
  /** True for the bot's own export, whose text must come back exactly. */
  readonly isOwn?: boolean;
  /** The row whose opening quotation mark is never closed, so that the rest of the file is inside it. */
  readonly misquoted?: number;
}

/** A table that the user can choose. Only the chosen one is read in full. */
export interface GridOption {
  readonly name: string;
  read(): Grid;
}

/** Says whether a row's cells are headings that the reader knows. */
export type IsHeader = (cells: readonly string[]) => boolean;

/** The corrections that a user has made in a file's preview. Whatever is left out here is guessed. */
export interface Corrections {
  readonly table?: number;
  readonly hasHeading?: boolean;
  /** Each meaning's column. A meaning that is not listed has none. */
  readonly columns?: Readonly<Record<string, number>>;
  /** Dice notation for a backfire table, or an empty string to make each number equally likely. */
  readonly dice?: string;
}

export interface ColumnChoice {
  readonly index: number;
  readonly heading: string;
  /** The start of the column's first filled cell. */
  readonly sample: string;
  readonly meaning?: string;
  /** True when the heading alone did not settle the meaning. */
  readonly isInDoubt: boolean;
}

/** The choices that were made in reading a file, each of which the user can change. */
export interface FileLayout {
  readonly tables: readonly string[];
  readonly table: number;
  /** Left out when the file's structure names the columns. */
  readonly hasHeading?: boolean;
  readonly meanings: readonly string[];
  readonly columns: readonly ColumnChoice[];
}

/** What a GM is told of how a file was read. */
export interface ListNotes {
  readonly readings: readonly string[];
  readonly ignoredColumns: readonly string[];
  readonly faultyRows: number;
}

/** Everything about the reading of a file, apart from the rows that it gave. */
export interface ImportReview {
  /** True when nothing was guessed or left out, so that the file needs no preview. */
  readonly isCertain: boolean;
  /** What must be settled before anything can be imported. */
  readonly question?: string;
  readonly layout: FileLayout;
  readonly notes: ListNotes;
  readonly faults: FaultReport;
}

export interface ListReading<Row> {
  readonly rows: readonly Row[];
  readonly review: ImportReview;
}
