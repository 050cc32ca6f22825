// Where slow work is done, and how much of it one user gets.

import type { Journal } from '../../game/journal/types.js';
import type { Seat } from '../../game/tables/types.js';
import type { Message } from '../../replies/kit/reply.js';
import type { JobTools, RunJob } from './jobs.js';
import { runJob } from './jobs.js';

/** How a reply that is not ready yet is acknowledged. */
export interface Deferral {
  readonly private: boolean;
  readonly replaces?: boolean;
  /** The game has changed already, so it is finished even if the acknowledgement is lost. */
  readonly isCommitted?: boolean;
}

export interface DeferredReply extends Deferral {
  readonly kind: 'later';
  finish(): Promise<Message>;
}

export interface JobRunner {
  readonly run: RunJob;
  /** A reply that is finished in its turn: one at a time for each user, and for each table. `bytes` is the file that it reads. */
  later(seat: Seat, how: Deferral, finish: () => Promise<Message>, bytes?: number): DeferredReply;
  /** Counts an export, an import or an erasure, and refuses one too many. */
  countHeavyRequest(seat: Seat): Promise<void>;
  /** Counts a file toward the day's imports, and refuses one too many. */
  countImport(seat: Seat, bytes: number): Promise<void>;
  /** Counts a chart, and says whether to draw it. */
  mayDraw(seat: Seat): Promise<boolean>;
}

/** From this length on, whatever reads a whole journal does so as a job. */
export function isLongJournal({ length }: Journal): boolean {
  return length > 250;
}

/** For the local table, where nobody else is waiting: no other process and no limit. Without `drawChart`, charts are text. */
export function localJobs(tools: JobTools): JobRunner {
  return {
    run: (name, ...args) => runJob(tools, { name, args }),
    later: (_, how, finish) => ({ kind: 'later', ...how, finish }),
    countHeavyRequest: async () => {},
    countImport: async () => {},
    mayDraw: async () => tools.drawChart !== undefined,
  };
}
