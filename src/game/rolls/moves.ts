import type { Transactions } from '../transactions.js';
import { roll, rollFromForm, rollTap, statOfDraft } from './roll.js';

export function rollMoves({ reads, writes }: Transactions) {
  return {
    roll: writes(roll),
    rollTap: writes(rollTap),
    statOfDraft: reads(statOfDraft),
    rollFromForm: writes(rollFromForm),
  };
}
