import type { Transactions } from '../transactions.js';
import { claimCharacter, listUnclaimedCharacters } from './claims.js';
import { wholeCampaign } from './export.js';
import { isEmptyTable } from './import.js';
import { isNameTaken } from './import-characters.js';

export function campaignMoves({ reads, writes }: Transactions) {
  return {
    wholeCampaign: reads(wholeCampaign),
    listUnclaimedCharacters: reads(listUnclaimedCharacters),
    claimCharacter: writes(claimCharacter),
    isEmptyTable: reads(isEmptyTable),
    isNameTaken: reads(isNameTaken),
  };
}
