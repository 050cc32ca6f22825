import type { Transactions } from '../transactions.js';
import { roll, rollFromForm, rollFromSheet, statOfDraft } from './roll.js';

export function rollMoves({ reads, writes }: Transactions) {
  return {
    roll: writes(roll),
    rollFromSheet: writes(rollFromSheet),
    statOfDraft: reads(statOfDraft),
    rollFromForm: writes(rollFromForm),
  };
}
