import type { Transactions } from '../transactions.js';
import { backfireListOf, removeBackfires, wholeBackfires } from './backfire-table.js';
import { backfireToNarrate, narrate } from './narration.js';

export function backfireMoves({ reads, writes }: Transactions) {
  return {
    backfireToNarrate: reads(backfireToNarrate),
    narrate: writes(narrate),
    removeBackfires: writes(removeBackfires),
    backfireList: reads(backfireListOf),
    wholeBackfires: reads(wholeBackfires),
  };
}
