// A campaign on its way out to a file, or in from one.

import { pastLimit } from '../../formats/campaign/format.js';
import type { CampaignOut } from '../../game/files/types.js';
import { count, joined, series } from '../../text/words.js';
import { filesReply } from '../kit/files.js';
import type { Attachment, Message } from '../kit/reply.js';

function contents(characters: number, spells: number, backfires: number): string {
  const parts = [
    count(characters, 'character'),
    spells > 0 && count(spells, 'spell'),
    backfires > 0 && `a backfire table of ${count(backfires, 'row')}`,
  ];
  return series(
    parts.filter((part) => part !== false),
    'and',
  );
}

export function campaignExportReply(campaign: CampaignOut, file: readonly Attachment[]): Message {
  const { characters, spells, backfires, renamed } = campaign;
  const tooLarge = pastLimit(campaign);
  const text = joined(
    '\n',
    `The campaign as it stands: ${contents(characters.length, spells.length, backfires.length)}. Bring it into a new table with \`/table import\`.`,
    'It holds what is hidden from players, and no journal. Journals come from `/export`.',
    renamed > 0 &&
      `The file names no player and no two characters alike, so it renames ${count(renamed, 'character')}.`,
    tooLarge && `⚠️ ${tooLarge} Take some out before importing it.`,
  );
  return filesReply(text, file);
}
