import type { Transactions } from '../transactions.js';
import { cast, castFromForm, statsForm } from './cast.js';
import { rollSpellDamage } from './damage.js';
import { findOnSheet, isLongBook } from './find.js';
import { castOdds, willOf } from './odds.js';
import { castOffers } from './offers.js';
import { sheetOf } from './sheet.js';
import { castAgain, castFromButton, castFromOdds, castLikeEntry, sheetForEntry } from './taps.js';

export function castingMoves({ reads, writes }: Transactions) {
  return {
    cast: writes(cast),
    statsForm: reads(statsForm),
    castFromForm: writes(castFromForm),
    castFromButton: writes(castFromButton),
    castLikeEntry: writes(castLikeEntry),
    castFromOdds: writes(castFromOdds),
    castAgain: writes(castAgain),
    rollSpellDamage: writes(rollSpellDamage),
    sheet: reads(sheetOf),
    sheetForEntry: reads(sheetForEntry),
    isLongBook: reads(isLongBook),
    findOnSheet: reads(findOnSheet),
    castOffers: reads(castOffers),
    castOdds: reads(castOdds),
    willOf: reads(willOf),
  };
}
