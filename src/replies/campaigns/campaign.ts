// This file holds the replies to exporting and importing a campaign.

import { whyTooLarge } from '../../formats/campaigns/format.js';
import type { ListNotes } from '../../formats/imports/types.js';
import type { CampaignImportSummary, ExportedCampaign } from '../../game/campaigns/types.js';
import { count, joined, listInWords } from '../../text/words.js';
import { noteLines } from '../imports/lists.js';
import { filesReply } from '../kit/files.js';
import { firstLines } from '../kit/fitting.js';
import { bold } from '../kit/markup.js';
import { type Attachment, followedBy, type Message, privately } from '../kit/reply.js';
import { withMagicOffer } from '../tables/rules.js';
import { claimsReply } from './claims.js';

const RENAMED_LENGTH = 800;

function contents(characters: number, spells: number, backfires: number, requests: number): string {
  const parts = [
    count(characters, 'character'),
    spells > 0 && count(spells, 'spell'),
    backfires > 0 && `a backfire table of ${count(backfires, 'row')}`,
    requests > 0 && count(requests, 'waiting request'),
  ];
  return listInWords(
    parts.filter((part) => part !== false),
    'and',
  );
}

export function campaignExportReply(campaign: ExportedCampaign, file: readonly Attachment[]): Message {
  const { characters, spells, backfires, renamed } = campaign;
  const tooLarge = whyTooLarge(campaign);
  const text = joined(
    '\n',
    `The campaign as it stands: ${contents(characters.length, spells.length, backfires.length, campaign.requests.length)}. Bring it into a new table with \`/table import\`.`,
    'It holds what is hidden from players, and no journal. Journals come from `/export`.',
    renamed.length > 0 &&
      `No character in the file is named after its player or shares a name, so it renames ${count(renamed.length, 'character')}:`,
    ...firstLines(
      renamed.map(({ was, now }) => `${bold(was)} is ${bold(now)}`),
      RENAMED_LENGTH,
    ),
    tooLarge && `⚠️ ${tooLarge} Take some out before importing it.`,
  );
  return filesReply(text, file);
}

/**
 * Builds the reply to a campaign import. The GM is told everything that came in, and the table only which characters it
 * may claim.
 */
export function campaignImportedReply(imported: CampaignImportSummary, notes?: ListNotes): Message {
  const { characters, npcs, unnamed, spells, replaced, backfires, paused, newGm, claims } = imported;
  const text = joined(
    '\n',
    `Imported ${contents(characters, spells, backfires?.rows ?? 0, imported.requests)}.`,
    npcs > 0 && `It gives you ${count(npcs, 'NPC')}.`,
    unnamed > 0 &&
      `Players cannot claim ${count(unnamed, 'character')}, secret or retired. Give those out from the panel’s One character.`,
    replaced > 0 && `It replaced the book’s own version of ${count(replaced, 'spell')}.`,
    backfires?.replaces && 'Its backfire table takes the place of the one that was here.',
    paused && `${bold(paused)} is paused.`,
    notes && noteLines(notes),
  );
  const news = { ...claimsReply(claims), text: newGm && `${bold(newGm)} is now the GM.` };
  const summary = privately({ text });
  return followedBy(
    newGm ? withMagicOffer(summary, imported.rules) : summary,
    claims.scenario || claims.characters.length > 0 || newGm ? news : undefined,
  );
}
