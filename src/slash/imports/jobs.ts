// The jobs that read a GM's files, and write them.

import { attached } from '../../formats/attachment.js';
import { writeCampaign } from '../../formats/campaigns/write.js';
import type { Game } from '../../game/game.js';
import type { Seat } from '../../game/tables/types.js';
import { backfiresReply, noBackfiresReply } from '../../replies/backfires/backfire-table.js';
import { campaignExportReply } from '../../replies/campaigns/campaign.js';
import type { DrawChart } from '../../replies/casting/chart.js';
import type { Message } from '../../replies/kit/reply.js';
import { spellExportReply } from '../../replies/spells/files.js';
import type { FileRead, ReadRequest } from './read-file.js';

/** What a job works with. */
export interface JobTools {
  /** Opens the game on first use, and only for reading. */
  readonly game: () => Game;
  readonly drawChart?: DrawChart;
}

export const FILE_JOBS = {
  async readFile({ game }: JobTools, request: ReadRequest): Promise<FileRead> {
    const { readFile } = await import('./read-file.js');
    return readFile(game(), request);
  },

  /** Lets `pedhetl doctor` try a reader without opening the database. */
  async countSpells(_: JobTools, bytes: Uint8Array): Promise<number> {
    const { readSpellList } = await import('../../formats/spells/read.js');
    return (await readSpellList(bytes)).rows.length;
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
    const { writeSpellList } = await import('../../formats/spells/write.js');
    const spells = game().wholeBook(seat);
    return spellExportReply(spells.length, await attached('spellbook.csv', sizeLimit, writeSpellList(spells)));
  },
};
