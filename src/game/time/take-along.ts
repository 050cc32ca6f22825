// A new scenario begins 8 hours after the last one stopped, and takes along whatever still has time left. The old
// scenario keeps its own rows, so resuming it finds everything as it was left.

import { FULL_REST } from '../../engine/time.js';
import type { Scenario } from '../../store/tables/scenarios.js';
import type { Table } from '../tables/table.js';
import { asTableAudience, resultOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import { lastingIn, timePassed } from './clock.js';
import type { TimePassed } from './types.js';

/** Says what ends in the hours after `last` stops, and what outlasts them. */
export function timeBetweenScenarios(table: Table, last: Scenario): Result<TimePassed> {
  const isRunning = last.state === 'running';
  // Whether an NPC's effects are secret is known only while their scenario runs, so afterward they are left out.
  const rows = lastingIn(table, last, FULL_REST).filter((row) => isRunning || !('on' in row && row.on?.npc));
  return resultOf(true, (audience) => timePassed(table, asTableAudience(audience), rows, FULL_REST));
}

export function takeAlong({ store }: Table, last: Scenario, next: Scenario): void {
  const move = { from: last.id, to: next.id, clock: last.clock + FULL_REST };
  store.inForce.takeAlong.run(move);
  store.effects.takeAlong.run(move);
  store.scenarios.setFollows.run(last.id, next.id);
}

/** True if a new scenario would take anything along from this one, even something that the asker may not know of. */
export function outlastsScenario({ store }: Table, { id, clock }: Scenario): boolean {
  return store.scenarios.anyLastingPast.get({ id, clock: clock + FULL_REST }) !== undefined;
}
