// What a reader may need to hear from a file's sender before the file can go in.

import { Refusal } from '../../text/refusal.js';
import { type Faulty, ListFaults } from './faults.js';

export interface Answers {
  /** By meaning: the index of its column, or null where it has none. */
  readonly columns?: Readonly<Record<string, number | null>>;
  /** Take the good rows, and leave out the faulty. */
  readonly skipsFaults?: boolean;
}

/** Which columns hold some meanings, when their headings do not say. */
export interface Questions {
  readonly open: readonly { readonly meaning: string; readonly isNeeded: boolean }[];
  /** The columns to choose from. */
  readonly columns: readonly { readonly index: number; readonly heading: string; readonly sample: string }[];
  readonly isHeadless: boolean;
}

export class UnknownColumns extends Refusal {
  constructor(readonly questions: Questions) {
    super('I cannot tell which columns those are.');
  }
}

/** Plain data, to cross processes. */
export type Reading<T> = { readonly read: T } | { readonly faulty: Faulty } | { readonly questions: Questions };

export async function reading<T>(read: () => T | Promise<T>): Promise<Reading<T>> {
  try {
    return { read: await read() };
  } catch (error) {
    if (error instanceof UnknownColumns) return { questions: error.questions };
    if (error instanceof ListFaults) return { faulty: { report: error.report, notes: error.notes, good: error.good } };
    throw error;
  }
}
