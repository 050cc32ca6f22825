// Game time: one clock a scenario, which only a GM moves.

import type { EntryRow } from '../../store/journal/journal.js';
import { type Slice, sliceOf } from '../../text/slices.js';
import { record } from '../journal/record.js';
import { asTableNews } from '../journal/recorded.js';
import type { AdjustEntry, Recorded, TimePassed } from '../journal/types.js';
import { permit } from '../tables/permissions.js';
import { requireRunning } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import type { Audience } from '../tables/visibility.js';
import { soonestInForce } from './in-force.js';
import { type LastingRow, lastingRows, seenLasting } from './lasting.js';
import type { Lasting } from './types.js';

/** What has time left in the running scenario: the first to end, and the first to outlast so many seconds. */
export function timedAt(table: Table, seconds?: number): LastingRow[] {
  const spells = [...soonestInForce(table), ...(seconds ? soonestInForce(table, seconds) : [])];
  return lastingRows(table, spells, table.store.effects.timed.all(table.id));
}

/** What so many seconds make of those that were `timed` before them. */
export function timePassed(
  table: Table,
  audience: Audience,
  timed: readonly LastingRow[],
  seconds: number,
): TimePassed {
  const seen = seenLasting(table, audience, timed);
  const ended = seen.filter(({ left }) => left <= seconds);
  return {
    ended: sliceOf(ended, 0, ({ named }) => ({ ...named(), left: undefined })),
    left: sliceOf(seen.slice(ended.length), 0, ({ named, left }) => ({ ...named(), left: left - seconds })),
  };
}

export function passTime(table: Table, passes: number): Recorded<AdjustEntry> {
  permit(table, 'passTime');
  const timed = timedAt(table, passes);
  const recorded = record(table, requireRunning(table), { kind: 'adjust', passes, timed, changes: [] });
  return asTableNews(recorded, (audience) => ({ passed: timePassed(table, audience, timed, passes) }));
}

/**
 * Takes back an entry's time when `sign` is -1, or passes it again when it is 1. What had begun before the entry gains
 * or loses that time, and what began since keeps what it has.
 */
export function shiftTime({ store }: Table, { id, scenario, passes }: EntryRow, sign: 1 | -1): void {
  if (passes === null) return;
  store.scenarios.moveClock.run(sign * passes, scenario);
  store.inForce.moveEndsAfter.run(sign * passes, scenario, id);
  store.effects.moveEndsAfter.run(sign * passes, scenario, id);
}

/** Those that are `timed` again only because an entry's time was taken back. */
export function revivedBy(
  table: Table,
  audience: Audience,
  timed: readonly LastingRow[],
  undone: EntryRow,
): Slice<Lasting> {
  const revived = seenLasting(table, audience, timed).filter(
    ({ since, left }) => since < undone.id && left <= (undone.passes ?? 0),
  );
  return sliceOf(revived, 0, ({ named }) => named());
}
