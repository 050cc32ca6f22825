// This file lists the jobs: work that grows with what a user uploads or has stored. Arguments and results are plain
// data, so that they can pass between processes.

import { toAttachments } from '../../formats/attachment.js';
import { writeCampaign } from '../../formats/campaigns/write.js';
import type { NewcomerView, Sheet, SheetState } from '../../game/casting/types.js';
import type { Game } from '../../game/game.js';
import type { Entry, History, HistoryQuery, Journal, Recap, SecretEntry } from '../../game/journal/types.js';
import type { Seat } from '../../game/tables/types.js';
import { backfiresReply, noBackfiresReply } from '../../replies/backfires/backfire-table.js';
import { campaignExportReply } from '../../replies/campaigns/campaign.js';
import type { ChartData, DrawChart } from '../../replies/casting/chart.js';
import { exportReply } from '../../replies/journal/export.js';
import type { Message } from '../../replies/kit/reply.js';
import { spellExportReply } from '../../replies/spells/files.js';
import { Refusal } from '../../text/refusal.js';
import type { FileRead, ReadRequest } from '../imports/read-file.js';

/** The resources that a job is given. */
export interface JobTools {
  /** Returns the game, which is opened read-only on first use. */
  readonly game: () => Game;
  readonly drawChart?: DrawChart;
}

const JOBS = {
  async readFile({ game }: JobTools, request: ReadRequest): Promise<FileRead> {
    const { readFile } = await import('../imports/read-file.js');
    return readFile(game(), request);
  },

  /** Counts the spells in a file, which lets `pedhetl doctor` test a job without opening the database. */
  async countSpells(_: JobTools, bytes: Uint8Array): Promise<number> {
    const { readSpellList } = await import('../../formats/spells/read.js');
    return (await readSpellList(bytes)).rows.length;
  },

  async exportBackfires({ game }: JobTools, seat: Seat, sizeLimit?: number): Promise<Message> {
    const { writeBackfires } = await import('../../formats/backfires/write.js');
    const { list, rows } = game().readBackfireTable(seat);
    if (list === undefined) return noBackfiresReply();
    return backfiresReply(list, rows, await toAttachments('backfires.csv', sizeLimit, writeBackfires(rows)));
  },

  async exportCampaign({ game }: JobTools, seat: Seat, sizeLimit?: number): Promise<Message> {
    const campaign = game().wholeCampaign(seat);
    return campaignExportReply(campaign, await toAttachments('campaign.json', sizeLimit, writeCampaign(campaign)));
  },

  async exportBook({ game }: JobTools, seat: Seat, sizeLimit?: number): Promise<Message> {
    const { writeSpellList } = await import('../../formats/spells/write.js');
    const spells = game().wholeBook(seat);
    return spellExportReply(spells.length, await toAttachments('spellbook.csv', sizeLimit, writeSpellList(spells)));
  },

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
  find: async ({ game }: JobTools, seat: Seat, state: SheetState, typed: string): Promise<Sheet | NewcomerView> =>
    game().findOnSheet(seat, state, typed),

  chart: async ({ drawChart }: JobTools, data: ChartData): Promise<Uint8Array | undefined> => drawChart?.(data),
};

export type JobName = keyof typeof JOBS;
export type JobArgs<Name extends JobName> = (typeof JOBS)[Name] extends (
  tools: JobTools,
  ...args: infer Args
) => unknown
  ? Args
  : never;
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface JobRequest<Name extends JobName = JobName> {
  readonly name: Name;
  readonly args: JobArgs<Name>;
}

export function runJob<Name extends JobName>(
  tools: JobTools,
  { name, args }: JobRequest<Name>,
): Promise<JobResult<Name>> {
  // The cast is needed because the name selects both the function and its arguments, which the type checker cannot
  // follow.
  return (JOBS[name] as (tools: JobTools, ...args: unknown[]) => Promise<JobResult<Name>>)(tools, ...args);
}

export type RunJob = <Name extends JobName>(name: Name, ...args: JobArgs<Name>) => Promise<JobResult<Name>>;

/** The limits on one kind of job: its processor time, and whether its process is ended afterward to free memory. */
export interface JobLimits {
  /** The processor time after which the job is stopped. */
  readonly seconds: number;
  /** The job holds a whole file in memory, which its process never gives back, so a process that grew is ended. */
  readonly holdsFile: boolean;
}

/** Anyone can send a file, and none that is within the limits takes long to read. */
const READING: JobLimits = { seconds: 20, holdsFile: true };
const EXPORTING: JobLimits = { seconds: 120, holdsFile: true };
const LOOKING_UP: JobLimits = { seconds: 120, holdsFile: false };

export const JOB_LIMITS: Readonly<Record<JobName, JobLimits>> = {
  readFile: READING,
  countSpells: READING,
  exportBackfires: EXPORTING,
  exportBook: EXPORTING,
  exportCampaign: EXPORTING,
  exportJournal: EXPORTING,
  history: LOOKING_UP,
  recap: LOOKING_UP,
  find: LOOKING_UP,
  chart: LOOKING_UP,
};
