import type { Transactions } from '../transactions.js';
import { listEffects, status } from './status.js';

export function boardMoves({ reads }: Transactions) {
  return {
    listEffects: reads(listEffects),
    status: reads(status),
  };
}
