// Starts or resumes a scenario, which may also seat a GM or give a thread its own table.

import type { Scenario } from '../../store/tables/scenarios.js';
import { LIMITS } from '../../text/limits.js';
import { fold, requireVisibleName } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { type Slice, sliceOf } from '../../text/slices.js';
import { lastingIn, timePassed } from '../time/clock.js';
import { takeAlong, timeBetweenScenarios } from '../time/take-along.js';
import type { TimedRow } from '../time/timed-items.js';
import { timedRows, visibleTimedRows } from '../time/timed-items.js';
import type { ScenarioStarted, TimedItem, TimePassed } from '../time/types.js';
import type { Result } from '../types.js';
import { inSharedThread, separateThread } from './channels.js';
import { takeOpenSeat } from './gms.js';
import { permit } from './permissions.js';
import { markCommitmentShown, openScenario, scenarioById, summarizeScenario } from './scenarios.js';
import type { Table } from './table.js';
import { asTableAudience, extendResult, resultOf } from './visibility.js';

/** Lists what stays in a scenario that is being paused. A new scenario takes its timed spells and effects along. */
function leftBehind(
  table: Table,
  paused: Scenario | undefined,
  resumed: Scenario | undefined,
): Result<Slice<TimedItem>> {
  const untimed = paused ? table.store.effects.untimed.all(table.id, LIMITS.effectsATable) : [];
  // A spell or an effect that was once taken along may be in the resumed scenario too.
  const keyOf = (row: TimedRow): string =>
    'entry' in row ? String(row.entry.id) : `${row.effect.character}/${row.effect.key}`;
  const alsoThere = new Set(lastingIn(table, resumed).map(keyOf));
  const timed = resumed ? lastingIn(table, paused).filter((row) => !alsoThere.has(keyOf(row))) : [];
  const rows = [...timed, ...timedRows(table, [], untimed)];
  return resultOf(true, (audience) =>
    sliceOf(visibleTimedRows(table, asTableAudience(audience), rows), 0, ({ named }) => named()),
  );
}

/** Says what a placeholder took along when the last scenario ended, as that stands now, and what ended then. */
function passedBefore(table: Table, placeholder: Scenario): Result<TimePassed> | undefined {
  if (placeholder.follows === null) return undefined;
  const lasting = lastingIn(table, placeholder);
  return extendResult(timeBetweenScenarios(table, scenarioById(table, placeholder.follows)), (audience) => ({
    left: timePassed(table, asTableAudience(audience), lasting, 0).left,
  }));
}

function separationAt(table: Table): ScenarioStarted['separation'] {
  if (inSharedThread(table)) return 'done';
  return table.seat.parent === undefined ? 'notAThread' : 'already';
}

export function startScenario(at: Table, options: { name: string; separate?: boolean }): ScenarioStarted {
  const separation = options.separate ? separationAt(at) : undefined;
  const table = separation === 'done' ? separateThread(at) : at;
  const tookSeat = takeOpenSeat(table);
  const alone = inSharedThread(table) ? 'For a game of your own in this thread or post, add separate:true.' : undefined;
  if (!tookSeat) permit(table, 'startScenario', undefined, alone);

  const { store, id } = table;
  const running = store.scenarios.running.get(id);
  const namesake = store.scenarios.named.get(id, fold(options.name));
  const takenOver = running?.provisional && (!namesake || namesake.id === running.id) ? running : undefined;
  const existing = takenOver ? undefined : namesake;
  if (existing?.state === 'ended') throw new Refusal(`${quote(existing.name)} has ended for good. Choose a new name.`);
  if (existing?.state === 'running') {
    throw new Refusal(`${quote(existing.name)} is running already.`, {
      typed: 'Choose a new name, or refill everyone with /rest.',
      tapped: 'Choose a new name, or refill everyone with Rest.',
    });
  }
  if (!existing && !takenOver && (store.scenarios.count.get(id) ?? 0) >= LIMITS.scenarios) {
    throw new Refusal(
      `A table has at most ${LIMITS.scenarios} scenarios. Resume a paused one, or play on in a new channel.`,
    );
  }
  const paused = takenOver ? undefined : running;
  const last = existing ? undefined : paused;
  const leaves = leftBehind(table, paused, existing);
  const passed = takenOver ? passedBefore(table, takenOver) : last && timeBetweenScenarios(table, last);
  if (paused) store.scenarios.setState.run('paused', paused.id);
  if (existing) store.scenarios.setState.run('running', existing.id);
  if (takenOver) store.scenarios.rename.run(requireVisibleName(options.name), fold(options.name), takenOver.id);
  const scenario = store.scenarios.running.get(id) ?? openScenario(table, options.name);
  if (last) takeAlong(table, last, scenario);
  markCommitmentShown(table, scenario);
  return {
    scenario: summarizeScenario(scenario),
    resumed: existing !== undefined,
    paused: paused?.name,
    leaves,
    passed,
    newGm: tookSeat || separation === 'done' ? table.seat.name : undefined,
    separation,
  };
}
