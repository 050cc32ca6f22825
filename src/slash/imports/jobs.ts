// The jobs that read a GM's files, and write them.

import type { Spell } from '../../engine/points/spell.js';
import { attached } from '../../formats/attachment.js';
import type { Backfire } from '../../formats/backfires/rolls.js';
import type { Campaign, CampaignCharacter, Setting } from '../../formats/campaign/format.js';
import { writeCampaign } from '../../formats/campaign/write.js';
import { type Answers, type Reading, reading } from '../../formats/grid/answers.js';
import type { ListNotes } from '../../formats/grid/notes.js';
import { isJson } from '../../formats/json.js';
import type { SpellList } from '../../formats/spell-list/read.js';
import { textOf } from '../../formats/text.js';
import { unzipped } from '../../formats/zipped.js';
import type { Game } from '../../game/game.js';
import type { Seat } from '../../game/table/types.js';
import { backfiresReply, noBackfiresReply } from '../../replies/files/backfires.js';
import { campaignExportReply } from '../../replies/files/campaign.js';
import type { Message } from '../../replies/kit/reply.js';
import type { DrawChart } from '../../replies/odds/chart.js';
import { spellExportReply } from '../../replies/spells/files.js';
import { LIMITS } from '../../text/limits.js';
import { type Packed, packed, ROW_SIZE } from './batches.js';

/** What a job works with. */
export interface JobTools {
  /** Opens the game on first use, and only for reading. */
  readonly game: () => Game;
  readonly drawChart?: DrawChart;
}

/** A file that has just been fetched, or one that was kept waiting. */
export type Source = { readonly bytes: Uint8Array } | { readonly seat: Seat; readonly upload: number };

function bytesOf(game: () => Game, source: Source): Uint8Array {
  return 'bytes' in source ? source.bytes : game().uploadBytes(source.seat, source.upload);
}

interface BackfiresRead {
  readonly rows: Packed<Backfire>;
  readonly notes: ListNotes;
  /** The file's bytes, unzipped. */
  readonly size: number;
}

interface CampaignRead {
  readonly setting?: Setting;
  readonly spells: Packed<Spell>;
  readonly characters: Packed<CampaignCharacter>;
  readonly backfires: Packed<Backfire>;
  readonly notes?: ListNotes;
  readonly size: number;
}

/** An entry is several rows, with their indexes. */
function sizeOfCharacter({ knows = [], lists = [], effects = [], inForce = [] }: CampaignCharacter): number {
  return ROW_SIZE * (knows.length + lists.length + effects.length + 5 * (inForce.length + 4));
}

function packedBackfires(rows: readonly Backfire[]): Promise<Packed<Backfire>> {
  return packed(rows, ({ text }) => ROW_SIZE + text.length);
}

export const FILE_JOBS = {
  async readSpells({ game }: JobTools, source: Source, answers: Answers): Promise<Reading<SpellList>> {
    const { readSpellList } = await import('../../formats/spell-list/read.js');
    return reading(() => readSpellList(bytesOf(game, source), answers));
  },

  async readBackfires({ game }: JobTools, source: Source, answers: Answers): Promise<Reading<BackfiresRead>> {
    const { readBackfires } = await import('../../formats/backfires/read.js');
    const bytes = await unzipped(bytesOf(game, source), LIMITS.unzippedBytes);
    return reading(async () => {
      const { rows, notes } = readBackfires(bytes, answers);
      return { rows: await packedBackfires(rows), notes, size: bytes.length };
    });
  },

  async readCampaign({ game }: JobTools, source: Source, answers: Answers): Promise<Reading<CampaignRead>> {
    const { readCampaign } = await import('../../formats/campaign/read.js');
    const { readCharacters } = await import('../../formats/campaign/characters.js');
    async function read(): Promise<Campaign & Pick<CampaignRead, 'notes' | 'size'>> {
      const bytes = await unzipped(bytesOf(game, source), LIMITS.unzippedBytes);
      const [size, text] = [bytes.length, textOf(bytes)];
      return isJson(text)
        ? { ...readCampaign(text), size }
        : { spells: [], backfires: [], ...readCharacters(text, answers), size };
    }
    return reading(async () => {
      const { spells, characters, backfires, ...rest } = await read();
      return {
        ...rest,
        spells: await packed(spells, ({ description }) => ROW_SIZE * 2 + description.length),
        characters: await packed(characters, sizeOfCharacter),
        backfires: await packedBackfires(backfires),
      };
    });
  },

  async exportBackfires({ game }: JobTools, seat: Seat, sizeLimit?: number): Promise<Message> {
    const { writeBackfires } = await import('../../formats/backfires/write.js');
    const { list, rows } = game().wholeBackfires(seat);
    if (list === undefined) return noBackfiresReply();
    return backfiresReply(list, rows, await attached('backfires.csv', sizeLimit, writeBackfires(rows)));
  },

  async exportCampaign({ game }: JobTools, seat: Seat, sizeLimit?: number): Promise<Message> {
    const campaign = game().wholeCampaign(seat);
    return campaignExportReply(campaign, await attached('campaign.json', sizeLimit, writeCampaign(campaign)));
  },

  async exportBook({ game }: JobTools, seat: Seat, sizeLimit?: number): Promise<Message> {
    const { writeSpellList } = await import('../../formats/spell-list/write.js');
    const spells = game().wholeBook(seat);
    return spellExportReply(spells.length, await attached('spellbook.csv', sizeLimit, writeSpellList(spells)));
  },
};
