import type { Transactions } from '../transactions.js';
import { backfireTableId, readBackfireTable, removeBackfires } from './backfire-table.js';
import { backfireToNarrate, narrate, narrateFromPanel, skipNarration } from './narration.js';

export function backfireMoves({ reads, writes }: Transactions) {
  return {
    backfireToNarrate: reads(backfireToNarrate),
    narrate: writes(narrate),
    narrateFromPanel: writes(narrateFromPanel),
    skipNarration: writes(skipNarration),
    removeBackfires: writes(removeBackfires),
    backfireList: reads(backfireTableId),
    readBackfireTable: reads(readBackfireTable),
  };
}
