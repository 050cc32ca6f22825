// Rolls a test or a contest. It drains nothing, and is journalled so that its dice can be checked.

import { rollContest } from '../../engine/dice/contest.js';
import type { Effect } from '../../engine/dice/pool.js';
import { poolChangesInWords } from '../../engine/dice/pool.js';
import { rollDice } from '../../engine/dice/roll.js';
import type { Character } from '../../store/characters/characters.js';
import type { Named } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { diceCount, joined } from '../../text/words.js';
import { countAnswer } from '../calls/counting.js';
import type { Target } from '../fights/types.js';
import { changesNaming } from '../journal/changes.js';
import { entryById } from '../journal/entry-results.js';
import { recordEntry } from '../journal/record.js';
import { runningOrNewScenario } from '../tables/scenarios.js';
import { isSecretRoll } from '../tables/secrecy.js';
import type { Table } from '../tables/table.js';
import { withSaltIfSecret } from '../tables/table.js';
import { visibilityOf } from '../tables/visibility.js';
import { effectsOnTest, testPool } from './test-pool.js';
import type { RollMade, RollOptions } from './types.js';

export interface Test {
  readonly dice: number;
  readonly character?: Character;
  readonly stat?: Named;
  readonly target?: Target;
  readonly opposingEffects?: number;
}

function noDiceToRoll(dice: number, { modifier = 0 }: RollOptions, effects: readonly Effect[], stat?: Named): Refusal {
  const has = joined(
    ', with ',
    `${stat ? quote(stat.name) : 'the test'} has ${diceCount(dice)}`,
    poolChangesInWords(effects, modifier),
  );
  const fix =
    dice === 0
      ? 'Ask a GM for a rest, or for bonus dice to add with modifier.'
      : 'It takes bonus dice from the GM, added with modifier.';
  return new Refusal(`No dice to roll: ${has}. ${fix}`);
}

/** Rolls a test of `dice`, with the modifier and any effects on tests added. */
export function rollTest(asked: Table, order: RollOptions, test: Test): RollMade {
  const { dice, character, stat, target, opposingEffects } = test;
  const table = withSaltIfSecret(asked, isSecretRoll(asked, character, order.secret));
  const { request } = table.seat;
  const effects = effectsOnTest(table, character);
  const pool = testPool(dice, order.modifier, effects);
  if (pool === 0) throw noDiceToRoll(dice, order, effects, stat);
  const scenario = runningOrNewScenario(table);
  const contest = order.against ? rollContest(scenario.secret, request, pool, order.against) : undefined;
  const recorded = recordEntry(table, scenario, {
    kind: 'roll',
    inSecret: order.secret,
    dice: rollDice(scenario.secret, request, pool),
    modifier: order.modifier || null,
    effects,
    test: (stat ?? contest) && { stat: stat?.name, contest, opposingEffects },
    target,
    note: order.note,
    changes: changesNaming(character),
  });
  if (!character || !stat) return { kind: 'roll', recorded };
  const entry = recorded.forAsker.id;
  if (visibilityOf(table, 'table', { entry: entryById(table, entry) }).name)
    table.store.stats.open.run(character.id, stat.key);
  return { kind: 'roll', recorded, answersCall: countAnswer(table, entry, character, order.call) };
}
