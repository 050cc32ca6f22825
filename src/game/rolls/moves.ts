import type { Transactions } from '../transactions.js';
import { answerContest, contestQuestion } from './contests.js';
import { roll, rollFromForm, rollFromSheet, statOfDraft } from './roll.js';
import { rollAgain } from './sums.js';

export function rollMoves({ reads, writes }: Transactions) {
  return {
    roll: writes(roll),
    rollAgain: writes(rollAgain),
    contestQuestion: reads(contestQuestion),
    answerContest: writes(answerContest),
    rollFromSheet: writes(rollFromSheet),
    statOfDraft: reads(statOfDraft),
    rollFromForm: writes(rollFromForm),
  };
}
