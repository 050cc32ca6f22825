// Game time: one clock a scenario, which only a GM moves.

import type { EntryRow } from '../../store/journal/journal.js';
import { type Slice, sliceOf } from '../../text/slices.js';
import { asTableNews } from '../journal/entry-results.js';
import { recordEntry } from '../journal/record.js';
import type { AdjustEntry, EntryResult, TimePassed } from '../journal/types.js';
import { permit } from '../tables/permissions.js';
import { requireRunning } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import type { Audience } from '../tables/visibility.js';
import { soonestInForce } from './in-force.js';
import { type TimedRow, timedRows, visibleTimedRows } from './timed-items.js';
import type { TimedItem } from './types.js';

/** What has time left in the running scenario: the first to end, and the first to outlast so many seconds. */
export function allTimedThings(table: Table, seconds?: number): TimedRow[] {
  const spells = [...soonestInForce(table), ...(seconds ? soonestInForce(table, seconds) : [])];
  return timedRows(table, spells, table.store.effects.timed.all(table.id));
}

/** What so many seconds make of those that were `timed` before them. */
export function timePassed(table: Table, audience: Audience, timed: readonly TimedRow[], seconds: number): TimePassed {
  const seen = visibleTimedRows(table, audience, timed);
  const ended = seen.filter(({ left }) => left <= seconds);
  return {
    ended: sliceOf(ended, 0, ({ named }) => ({ ...named(), left: undefined })),
    left: sliceOf(seen.slice(ended.length), 0, ({ named, left }) => ({ ...named(), left: left - seconds })),
  };
}

export function passTime(table: Table, passes: number): EntryResult<AdjustEntry> {
  permit(table, 'passTime');
  const timed = allTimedThings(table, passes);
  const recorded = recordEntry(table, requireRunning(table), { kind: 'adjust', passes, timed, changes: [] });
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
  timed: readonly TimedRow[],
  undone: EntryRow,
): Slice<TimedItem> {
  const revived = visibleTimedRows(table, audience, timed).filter(
    ({ since, left }) => since < undone.id && left <= (undone.passes ?? 0),
  );
  return sliceOf(revived, 0, ({ named }) => named());
}
