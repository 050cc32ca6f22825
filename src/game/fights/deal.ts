// Deals the total of a sum to the character that it was aimed at.

import { quote, Refusal, see } from '../../text/refusal.js';
import { isSecretHere } from '../casting/taps.js';
import { entryResult, entryToActOn, viewDice } from '../journal/entry-results.js';
import { recordEntry } from '../journal/record.js';
import { scenarioById } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import type { SumDealt } from './types.js';

export function dealSum(table: Table, id: number): SumDealt {
  const row = entryToActOn(table, id, 'dealDamage');
  const { sum, canBeDealt, number, scenario: name } = entryResult(table, row, ['roll']).forAsker;
  if (!sum || row.target === null || sum.total <= 0)
    throw new Refusal(`#${number} has no damage to deal.`, see('history', '/history shows what it is.'));
  if (!canBeDealt)
    throw new Refusal(`The damage of #${number} has been dealt already.`, {
      typed: 'A GM can take it back with /undo.',
      tapped: 'A GM can take it back with Undo.',
      place: 'panel',
    });
  const scenario = scenarioById(table, row.scenario);
  if (scenario.state !== 'running')
    throw new Refusal(`#${number} belongs to ${quote(name)}, which is not running.`, {
      typed: `A GM can still use /adjust damage:${sum.total}`,
      tapped: `A GM can still deal ${sum.total} with the panel’s Damage.`,
      place: 'panel',
    });
  const character = table.store.characters.byId.get(table.id, row.target);
  if (!character || character.retired)
    throw new Refusal(`The target of #${number} is out of play, so it takes no damage.`);
  const dealt = recordEntry(table, scenario, {
    kind: 'adjust',
    target: { character },
    detail: { roll: id },
    inSecret: isSecretHere(table, row),
    changes: [{ character, drain: 0, spent: 0, damage: sum.total }],
  });
  return { dealt, roll: viewDice(table, id) };
}
