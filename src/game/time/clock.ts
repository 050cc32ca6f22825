// This file holds game time. Each scenario has one clock, which only a GM moves.

import { isForever, ROUND } from '../../engine/time.js';
import type { EntryRow } from '../../store/journal/journal.js';
import type { Scenario } from '../../store/tables/scenarios.js';
import { type Slice, sliceOf } from '../../text/slices.js';
import { currentRound } from '../fights/rounds.js';
import { ROUND_SLOT } from '../journal/details.js';
import { asTableNews } from '../journal/entry-results.js';
import { recordEntry } from '../journal/record.js';
import type { AdjustEntry, EntryResult } from '../journal/types.js';
import { permit } from '../tables/permissions.js';
import { requireRunning, runningOrNewScenario } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import type { Audience } from '../tables/visibility.js';
import { soonestInForce } from './in-force.js';
import { type TimedRow, timedRows, visibleTimedRows } from './timed-items.js';
import type { TimedItem, TimePassed } from './types.js';

/** Lists a scenario's timed effects, the spells that end soonest, and the first spells that outlast `seconds`. */
export function lastingIn(table: Table, scenario: Scenario | undefined, seconds?: number): TimedRow[] {
  const spells = [...soonestInForce(table, scenario), ...(seconds ? soonestInForce(table, scenario, seconds) : [])];
  return timedRows(table, spells, table.store.effects.timed.all(scenario?.id ?? 0));
}

/** Lists what passing time would shorten in the running scenario, which leaves out permanent spells. */
export function allTimedThings(table: Table, seconds?: number): TimedRow[] {
  const lasting = lastingIn(table, table.store.scenarios.running.get(table.id), seconds);
  return lasting.filter((row) => !('entry' in row && isForever(row.entry.left)));
}

/** Sorts the effects and spells in `timed` into those that end within `seconds` and those that still have time left. */
export function timePassed(table: Table, audience: Audience, timed: readonly TimedRow[], seconds: number): TimePassed {
  const seen = visibleTimedRows(table, audience, timed);
  const ended = seen.filter(({ left }) => left <= seconds);
  return {
    ended: sliceOf(ended, 0, ({ named }) => ({ ...named(), left: undefined })),
    left: sliceOf(seen.slice(ended.length), 0, ({ named, left }) => ({ ...named(), left: left - seconds })),
  };
}

function recordTime(
  table: Table,
  scenario: Scenario,
  passes: number,
  round: number | undefined,
): EntryResult<AdjustEntry> {
  const timed = passes > 0 ? allTimedThings(table, passes) : [];
  const detail = round ? { slot: ROUND_SLOT } : undefined;
  const recorded = recordEntry(table, scenario, {
    kind: 'adjust',
    passes: passes || null,
    round,
    detail,
    timed,
    changes: [],
  });
  return asTableNews(recorded, (audience) => ({ passed: timePassed(table, audience, timed, passes) }));
}

/** Moves a fight on by some rounds. A fight's first round begins at once, and each later one after 10 seconds. */
export function nextRound(table: Table, rounds: number = 1): EntryResult<AdjustEntry> {
  permit(table, 'passTime');
  const { round = 0 } = currentRound(table) ?? {};
  return recordTime(table, runningOrNewScenario(table), (round === 0 ? rounds - 1 : rounds) * ROUND, round + rounds);
}

/** Puts an imported scenario in the round that its fight had reached. No time passes. */
export function resumeFight(table: Table, scenario: Scenario, round: number): void {
  recordTime(table, scenario, 0, round);
}

/** Passes game time. In a fight, 10 seconds are the next round, and any other time ends the fight. */
export function passTime(table: Table, passes: number): EntryResult<AdjustEntry> {
  permit(table, 'passTime');
  const isFight = currentRound(table) !== undefined;
  if (isFight && passes === ROUND) return nextRound(table);
  return recordTime(table, requireRunning(table), passes, isFight ? 0 : undefined);
}

/**
 * Takes back the game time that an entry passed when `sign` is -1, or passes it again when `sign` is 1. Effects and
 * spells that began before the entry gain or lose that time. Those that began later keep the time that they have.
 */
export function shiftTime({ store }: Table, { id, scenario, passes }: EntryRow, sign: 1 | -1): void {
  if (passes === null) return;
  store.scenarios.moveClock.run(sign * passes, scenario);
  store.inForce.moveEndsAfter.run(sign * passes, scenario, id);
  store.effects.moveEndsAfter.run(sign * passes, scenario, id);
}

/**
 * Lists the effects and spells in `timed` that are back in force only because the `undone` entry's time was taken back.
 */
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
