// Work that grows with what a user brings or has stored. Arguments and results are plain data, to cross processes.

import type { Newcomer, Sheet, SheetState } from '../../game/casting/types.js';
import type { Entry, History, HistoryQuery, Journal, Recap, SecretEntry } from '../../game/journal/types.js';
import type { Seat } from '../../game/tables/types.js';
import type { ChartData } from '../../replies/casting/chart.js';
import { exportReply } from '../../replies/journal/export.js';
import type { Message } from '../../replies/kit/reply.js';
import { Refusal } from '../../text/refusal.js';
import { FILE_JOBS, type JobTools } from '../imports/jobs.js';

const JOBS = {
  ...FILE_JOBS,

  exportJournal({ game }: JobTools, seat: Seat, journal: Journal, sizeLimit?: number): Promise<Message> {
    function* batches(): Generator<(Entry | SecretEntry)[]> {
      for (let first = 1; first <= journal.length; ) {
        const entries = game().exportBatch(seat, journal, first);
        if (entries.length === 0) throw new Refusal('That journal was erased while it was being exported.');
        first += entries.length;
        yield entries;
      }
    }
    return exportReply(journal, batches(), sizeLimit);
  },

  history: async ({ game }: JobTools, seat: Seat, query: HistoryQuery): Promise<History> => game().history(seat, query),
  recap: async ({ game }: JobTools, seat: Seat, scenario: number): Promise<Recap> => game().recap(seat, scenario),
  find: async ({ game }: JobTools, seat: Seat, state: SheetState, typed: string): Promise<Sheet | Newcomer> =>
    game().findOnSheet(seat, state, typed),

  chart: async ({ drawChart }: JobTools, data: ChartData): Promise<Uint8Array | undefined> => drawChart?.(data),
};

export type JobName = keyof typeof JOBS;
export type ArgsOf<Name extends JobName> = (typeof JOBS)[Name] extends (tools: JobTools, ...args: infer Args) => unknown
  ? Args
  : never;
export type ResultOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Order<Name extends JobName = JobName> {
  readonly name: Name;
  readonly args: ArgsOf<Name>;
}

export function runJob<Name extends JobName>(tools: JobTools, { name, args }: Order<Name>): Promise<ResultOf<Name>> {
  // The name picks both the function and its arguments, a link that the type checker cannot follow.
  return (JOBS[name] as (tools: JobTools, ...args: unknown[]) => Promise<ResultOf<Name>>)(tools, ...args);
}

export type RunJob = <Name extends JobName>(name: Name, ...args: ArgsOf<Name>) => Promise<ResultOf<Name>>;

/** A job's processor time. Anyone can send a file, and none within the limits takes long to read. */
export function secondsFor({ name }: Order): number {
  return name.startsWith('read') ? 20 : 120;
}
