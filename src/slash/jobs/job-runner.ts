// This file defines how slow work is run as a job, and how a user's share of it is limited.

import type { Journal } from '../../game/journal/types.js';
import type { Seat } from '../../game/tables/types.js';
import type { Message } from '../../replies/kit/reply.js';
import type { JobTools, RunJob } from './jobs.js';
import { runJob } from './jobs.js';

/** How to acknowledge a request whose reply is not ready yet. */
export interface Deferral {
  readonly private: boolean;
  readonly replaces?: boolean;
  /** This is true if the game has already changed. The work is then finished even if the acknowledgement is lost. */
  readonly isCommitted?: boolean;
}

export interface DeferredReply extends Deferral {
  readonly kind: 'later';
  finish(): Promise<Message>;
}

export interface JobRunner {
  readonly run: RunJob;
  /**
   * Queues a slow reply. Each user and each table has one running at a time. `bytes` is the size of any file that it
   * reads.
   */
  later(seat: Seat, how: Deferral, finish: () => Promise<Message>, bytes?: number): DeferredReply;
  /**
   * Counts an export, an import or an erasure against the user's rate limit, and refuses it if the limit is reached.
   */
  countHeavyRequest(seat: Seat): Promise<void>;
  /** Counts a file against the daily limit on imports, and refuses it if the limit is reached. */
  countImport(seat: Seat, bytes: number): Promise<void>;
  /** Counts a chart against the rate limit, and says whether it may be drawn. */
  mayDraw(seat: Seat): Promise<boolean>;
}

/** Says whether a journal is long enough that reading all of it should run as a job. */
export function isLongJournal({ length }: Journal): boolean {
  return length > 250;
}

/**
 * Returns a job runner for a local table. It runs jobs in this process with no limits, since nobody else is waiting.
 * Without `drawChart`, charts are text.
 */
export function localJobs(tools: JobTools): JobRunner {
  return {
    run: (name, ...args) => runJob(tools, { name, args }),
    later: (_, how, finish) => ({ kind: 'later', ...how, finish }),
    countHeavyRequest: async () => {},
    countImport: async () => {},
    mayDraw: async () => tools.drawChart !== undefined,
  };
}
