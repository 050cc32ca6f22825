// Rolls ordinary dice that are added up, such as 2d6+1. They drain nothing, and no effect touches them.

import { readNotation } from '../../engine/dice/notation.js';
import { rollSum } from '../../engine/dice/sum.js';
import { quote, Refusal, see } from '../../text/refusal.js';
import { isSecretHere, secretOrDefault } from '../casting/taps.js';
import { chooseCharacter } from '../characters/choose.js';
import { optionsNaming } from '../characters/views.js';
import { findTarget, targetOfEntry } from '../fights/targets.js';
import { changesNaming } from '../journal/changes.js';
import { entryResult, entryToActOn } from '../journal/entry-results.js';
import { recordEntry } from '../journal/record.js';
import { runningOrNewScenario } from '../tables/scenarios.js';
import { isSecretRoll } from '../tables/secrecy.js';
import type { Table } from '../tables/table.js';
import { withSaltIfSecret } from '../tables/table.js';
import { characterRolling } from './roller.js';
import type { RollMade, RollOptions } from './types.js';

export function rollNotation(asked: Table, order: RollOptions, typed: string): RollMade {
  if (order.stat !== undefined || order.against !== undefined) {
    throw new Refusal(
      `${quote(typed)} is added up, and a stat or a contest counts successes. Leave out stat and against, or give dice as a number, such as 4.`,
    );
  }
  const character = characterRolling(asked, order);
  const table = withSaltIfSecret(asked, isSecretRoll(asked, character, order.secret));
  const scenario = runningOrNewScenario(table);
  const { modifier = 0 } = order;
  // What was typed is read first, so that a refusal quotes it without the modifier.
  if (modifier !== 0) readNotation(typed);
  const notation = modifier === 0 ? typed : `${typed}${modifier > 0 ? '+' : ''}${modifier}`;
  const recorded = recordEntry(table, scenario, {
    kind: 'roll',
    inSecret: order.secret,
    test: { sum: rollSum(scenario.secret, table.seat.request, notation) },
    target: findTarget(table, order.target),
    note: order.note,
    changes: changesNaming(character),
  });
  return { kind: 'roll', recorded };
}

/** Rolls an earlier sum's dice again, for the same character and as secretly. */
export function rollAgain(table: Table, id: number, secret: boolean): RollMade {
  const row = entryToActOn(table, id, 'rollAgain');
  const { sum, caster } = entryResult(table, row, ['roll']).forAsker;
  if (!sum)
    throw new Refusal(`That button does not work on #${row.number}.`, see('history', '/history shows what it is.'));
  const roller = caster && chooseCharacter(table, { character: caster.id }, 'cast');
  const order = {
    ...(roller && optionsNaming(table, roller)),
    notation: sum.notation,
    target: targetOfEntry(row),
    secret: secretOrDefault(secret || isSecretHere(table, row)),
  };
  return rollNotation(table, order, sum.notation);
}
