// Work that grows with what a user brings or has stored. Arguments and results are plain data, to cross processes.

import { attached } from '../formats/attachment.js';
import type { Backfire } from '../formats/backfires/rolls.js';
import { type Answers, type Reading, reading } from '../formats/grid/answers.js';
import type { ListNotes } from '../formats/grid/notes.js';
import type { SpellList } from '../formats/spell-list/read.js';
import { unzipped } from '../formats/zipped.js';
import type { Game } from '../game/game.js';
import type { Entry, History, HistoryQuery, Journal, Recap, SecretEntry } from '../game/journal/types.js';
import type { Newcomer, Sheet, SheetState } from '../game/play/types.js';
import type { Seat } from '../game/table/types.js';
import { backfiresReply, noBackfiresReply } from '../replies/files/backfires.js';
import { exportReply } from '../replies/journal/export.js';
import type { Message } from '../replies/kit/reply.js';
import type { ChartData } from '../replies/odds/chart.js';
import { spellExportReply } from '../replies/spells/files.js';
import { LIMITS } from '../text/limits.js';
import { Refusal } from '../text/refusal.js';
import { type Packed, packed, ROW_SIZE } from './imports/batches.js';

/** Opens the game on first use, and only for reading. */
type OpenGame = () => Game;

/** A file that has just been fetched, or one that was kept waiting. */
export type Source = { readonly bytes: Uint8Array } | { readonly seat: Seat; readonly upload: number };

function bytesOf(game: OpenGame, source: Source): Uint8Array {
  return 'bytes' in source ? source.bytes : game().uploadBytes(source.seat, source.upload);
}

interface BackfiresRead {
  readonly rows: Packed<Backfire>;
  readonly notes: ListNotes;
  /** The file's bytes, unzipped. */
  readonly size: number;
}

function packedBackfires(rows: readonly Backfire[]): Packed<Backfire> {
  return packed(rows, ({ text }) => ROW_SIZE + text.length);
}

const JOBS = {
  async readSpells(game: OpenGame, source: Source, answers: Answers): Promise<Reading<SpellList>> {
    const { readSpellList } = await import('../formats/spell-list/read.js');
    return reading(() => readSpellList(bytesOf(game, source), answers));
  },

  async readBackfires(game: OpenGame, source: Source, answers: Answers): Promise<Reading<BackfiresRead>> {
    const { readBackfires } = await import('../formats/backfires/read.js');
    const bytes = unzipped(bytesOf(game, source), LIMITS.unzippedBytes);
    return reading(() => {
      const { rows, notes } = readBackfires(bytes, answers);
      return { rows: packedBackfires(rows), notes, size: bytes.length };
    });
  },

  async exportBackfires(game: OpenGame, seat: Seat, sizeLimit: number): Promise<Message> {
    const { writeBackfires } = await import('../formats/backfires/write.js');
    const { list, rows } = game().wholeBackfires(seat);
    if (list === undefined) return noBackfiresReply();
    return backfiresReply(list, rows, await attached('backfires.csv', sizeLimit, writeBackfires(rows)));
  },

  async exportBook(game: OpenGame, seat: Seat, sizeLimit: number): Promise<Message> {
    const { writeSpellList } = await import('../formats/spell-list/write.js');
    const spells = game().wholeBook(seat);
    return spellExportReply(spells.length, await attached('spellbook.csv', sizeLimit, writeSpellList(spells)));
  },

  exportJournal(game: OpenGame, seat: Seat, journal: Journal, sizeLimit: number): Promise<Message> {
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

  history: async (game: OpenGame, seat: Seat, query: HistoryQuery): Promise<History> => game().history(seat, query),
  recap: async (game: OpenGame, seat: Seat, scenario: number): Promise<Recap> => game().recap(seat, scenario),
  find: async (game: OpenGame, seat: Seat, state: SheetState, typed: string): Promise<Sheet | Newcomer> =>
    game().findOnSheet(seat, state, typed),

  // The chart libraries are tens of megabytes, which a table that never asks for odds should not pay.
  chart: async (_: OpenGame, data: ChartData): Promise<Uint8Array> =>
    (await import('../replies/odds/chart.js')).drawChart(data),
};

export type JobName = keyof typeof JOBS;
export type ArgsOf<Name extends JobName> = (typeof JOBS)[Name] extends (game: OpenGame, ...args: infer Args) => unknown
  ? Args
  : never;
export type ResultOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Order<Name extends JobName = JobName> {
  readonly name: Name;
  readonly args: ArgsOf<Name>;
}

export function runJob<Name extends JobName>(game: OpenGame, { name, args }: Order<Name>): Promise<ResultOf<Name>> {
  // The name picks both the function and its arguments, a link that the type checker cannot follow.
  return (JOBS[name] as (game: OpenGame, ...args: unknown[]) => Promise<ResultOf<Name>>)(game, ...args);
}

export type RunJob = <Name extends JobName>(name: Name, ...args: ArgsOf<Name>) => Promise<ResultOf<Name>>;

/** A job's processor time. Anyone can send a file, and none within the limits takes long to read. */
export function secondsFor({ name }: Order): number {
  return name.startsWith('read') ? 20 : 120;
}
