import { nextRound } from '../time/clock.js';
import type { Transactions } from '../transactions.js';
import { saveAim } from './aims.js';
import { dealSum } from './deal.js';
import { setHealthAndDamage } from './health.js';
import { suggestTargets } from './targets.js';

export function fightMoves({ reads, writes }: Transactions) {
  return {
    nextRound: writes(nextRound),
    dealSum: writes(dealSum),
    setHealthAndDamage: writes(setHealthAndDamage),
    saveAim: writes(saveAim),
    suggestTargets: reads(suggestTargets),
  };
}
