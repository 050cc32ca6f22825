import type { Transactions } from '../transactions.js';
import { adjust, adjustParty } from './adjust.js';
import {
  bringBack,
  createCharacter,
  deleteCharacter,
  introduceNpc,
  joinParty,
  retireCharacter,
  useCharacter,
} from './characters.js';
import { suggestCharacters } from './choose.js';
import { confirmRename, editCharacter } from './edit.js';
import { giveCharacter } from './give.js';
import { suggestStats } from './named-stats.js';
import { createKnownNpcs } from './npcs.js';
import { rest } from './rest.js';
import { listCharacters } from './views.js';

export function characterMoves({ reads, writes }: Transactions) {
  return {
    suggestStats: reads(suggestStats),
    rest: writes(rest),
    adjust: writes(adjust),
    adjustParty: writes(adjustParty),
    createCharacter: writes(createCharacter),
    createKnownNpcs: writes(createKnownNpcs),
    editCharacter: writes(editCharacter),
    confirmRename: writes(confirmRename),
    introduceNpc: writes(introduceNpc),
    joinParty: writes(joinParty),
    bringBack: writes(bringBack),
    useCharacter: writes(useCharacter),
    giveCharacter: writes(giveCharacter),
    retireCharacter: writes(retireCharacter),
    deleteCharacter: writes(deleteCharacter),
    listCharacters: reads(listCharacters),
    suggestCharacters: reads(suggestCharacters),
  };
}
