// Sends a campaign file, and handles the sample campaign's button and the menus that claim a character.

import sample from '../../data/sample-campaign.json' with { type: 'json' };
import type { Game } from '../../src/game/game.js';
import { claimedReply, claimsReply } from '../../src/replies/campaigns/claims.js';
import { CLAIM, CLAIM_ON_SHEET, SAMPLE_CAMPAIGN } from '../../src/replies/campaigns/controls.js';
import { sheetReply } from '../../src/replies/casting/sheet.js';
import { NUMBER } from '../../src/replies/kit/control.js';
import type { Message } from '../../src/replies/kit/reply.js';
import { type HandlerContext, onPick, onPress } from '../../src/slash/dispatch/command.js';
import { importFile } from '../../src/slash/imports/import.js';
import { uploadOfText } from '../../src/slash/imports/upload.js';
import type { DeferredReply } from '../../src/slash/jobs/job-runner.js';

export async function sendCampaign({ seat, jobs, request }: HandlerContext, game: Game): Promise<DeferredReply> {
  game.permit(seat, 'exportCampaign');
  await jobs.countHeavyRequest(seat);
  return jobs.later(seat, { private: true }, () => jobs.run('exportCampaign', seat, request.sizeLimit));
}

function claim({ seat, choice }: HandlerContext & { choice: string }, game: Game): Message {
  return claimedReply(game.claimCharacter(seat, NUMBER.read(choice)));
}

export const campaignControls = [
  onPress(SAMPLE_CAMPAIGN, (call, game) =>
    importFile(call, game, { kind: 'campaign' }, uploadOfText(JSON.stringify(sample))),
  ),
  onPick(
    CLAIM,
    (seat, { scenario }, game, offset) => claimsReply(game.listUnclaimedCharacters(seat, scenario), offset),
    claim,
  ),
  onPick(CLAIM_ON_SHEET, (seat, _, game, offset) => sheetReply(game.sheet(seat, {}), { party: offset }), claim),
];
