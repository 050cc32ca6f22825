import type { Transactions } from '../transactions.js';
import { searchBook, showSpell, spellToPrice, wholeBook } from './book.js';
import { addSpell, editSpell, removeSpell, repriceSpell } from './editing.js';
import { differsFromBook } from './import.js';
import { askToLearn, learnSpell, settleRequest, unlearnSpell } from './learning.js';
import { listRequests, requestToWithdraw, reviewRequest, withdrawRequest } from './requests.js';

export function spellMoves({ reads, writes }: Transactions) {
  return {
    spell: reads(showSpell),
    spellToPrice: reads(spellToPrice),
    searchBook: reads(searchBook),
    wholeBook: reads(wholeBook),
    addSpell: writes(addSpell),
    editSpell: writes(editSpell),
    repriceSpell: writes(repriceSpell),
    removeSpell: writes(removeSpell),
    learnSpell: writes(learnSpell),
    unlearnSpell: writes(unlearnSpell),
    askToLearn: writes(askToLearn),
    settleRequest: writes(settleRequest),
    reviewRequest: reads(reviewRequest),
    permitWithdraw: reads((table, id: number) => void requestToWithdraw(table, id)),
    withdrawRequest: writes(withdrawRequest),
    listRequests: reads(listRequests),
    differsFromBook: reads(differsFromBook),
  };
}
