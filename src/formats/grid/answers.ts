// What a reader may need to hear from a file's sender before the file can go in.

import { type Faulty, ListFaults } from './faults.js';

export interface Answers {
  /** Take the good rows, and leave out the faulty. */
  readonly skipsFaults?: boolean;
}

/** Plain data, to cross processes. */
export type Reading<T> = { readonly read: T } | { readonly faulty: Faulty };

export function reading<T>(read: () => T): Reading<T> {
  try {
    return { read: read() };
  } catch (error) {
    if (error instanceof ListFaults) return { faulty: { report: error.report, notes: error.notes, good: error.good } };
    throw error;
  }
}
