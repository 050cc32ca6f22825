import type { Transactions } from '../transactions.js';
import { answerCall, answerForm, rollTheRest } from './answer.js';
import { closeCall, makeCall } from './call.js';
import { closeOpenCall, openCallCard } from './open-calls.js';

export function callMoves({ reads, writes }: Transactions) {
  return {
    call: writes(makeCall),
    answerForm: reads(answerForm),
    answerCall: writes(answerCall),
    rollTheRest: writes(rollTheRest),
    closeCall: writes(closeCall),
    openCallCard: reads(openCallCard),
    closeOpenCall: writes(closeOpenCall),
  };
}
