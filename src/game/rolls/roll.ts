// Rolls an ordinary test or a contest. It drains nothing, and is journalled so that its dice can be checked.

import { rollContest } from '../../engine/dice/contest.js';
import type { Effect } from '../../engine/dice/pool.js';
import { rollDice } from '../../engine/dice/roll.js';
import { statNamed } from '../../engine/dice/stats.js';
import type { Character } from '../../store/characters/characters.js';
import type { Named } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { diceCount, joined, listInWords, signed } from '../../text/words.js';
import { countAnswer } from '../calls/counting.js';
import { loadDraft, saveDraft, takeDraft } from '../casting/drafts.js';
import type { SheetState } from '../casting/types.js';
import { chooseCharacter, findCharacter } from '../characters/choose.js';
import { diceOfStat, giveStat } from '../characters/named-stats.js';
import { addOwnCharacter, newProfile } from '../characters/profile.js';
import { optionsNaming } from '../characters/views.js';
import { entryById } from '../journal/entry-results.js';
import { changesNaming, recordEntry } from '../journal/record.js';
import { runningOrNewScenario } from '../tables/scenarios.js';
import { isSecretRoll } from '../tables/secrecy.js';
import { asker, type Table, withSaltIfSecret } from '../tables/table.js';
import { visibilityOf } from '../tables/visibility.js';
import { characterRolling } from './roller.js';
import { rollNotation } from './sums.js';
import { effectsOnTest, testPool } from './test-pool.js';
import type { RollMade, RollOptions, RollResult } from './types.js';

function noDiceToRoll(dice: number, { modifier }: RollOptions, effects: readonly Effect[], stat?: Named): Refusal {
  const parts = [
    ...effects.map((effect) => `${quote(effect.name)} ${signed(effect.dice)}`),
    ...(modifier ? [`a modifier of ${signed(modifier)}`] : []),
  ];
  const has = joined(
    ', with ',
    `${stat ? quote(stat.name) : 'the test'} has ${diceCount(dice)}`,
    listInWords(parts, 'and'),
  );
  return new Refusal(`No dice to roll: ${has}. Ask a GM for a rest, or for bonus dice to add with modifier.`);
}

/** Rolls a test of `dice`, with the modifier and any effects on tests added. */
function rollTest(asked: Table, order: RollOptions, dice: number, character?: Character, stat?: Named): RollMade {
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
    test: (stat ?? contest) && { stat: stat?.name, contest },
    note: order.note,
    changes: changesNaming(character),
  });
  if (!character || !stat) return { kind: 'roll', recorded };
  const entry = recorded.forAsker.id;
  if (visibilityOf(table, 'table', { entry: entryById(table, entry) }).name)
    table.store.stats.open.run(character.id, stat.key);
  return { kind: 'roll', recorded, answersCall: countAnswer(table, entry, character, order.call) };
}

function rollStat(table: Table, order: RollOptions, stat: Named): RollResult {
  const isOwn = order.character === undefined && !order.player;
  const found = isOwn ? findCharacter(table, order, 'cast') : chooseCharacter(table, order, 'cast');
  const known = found && diceOfStat(table, found, stat);
  const dice = order.dice ?? known;
  if (dice === undefined) {
    const typed = { ...order, stat: stat.name };
    return {
      kind: 'needsDice',
      draft: saveDraft(table, typed, found),
      character: found?.name ?? table.seat.name,
      order: typed,
    };
  }
  const was =
    found ?? addOwnCharacter(table, newProfile(table, asker(table), { inSecret: order.secret, byDice: true }));
  const character = known === undefined ? giveStat(table, was, stat, dice) : was;
  return {
    ...rollTest(table, order, dice, character, stat),
    savesStat: known === undefined,
    isThisOnce: known !== undefined && known !== dice,
  };
}

export function roll(table: Table, order: RollOptions): RollResult {
  if (order.notation !== undefined) return rollNotation(table, order, order.notation);
  if (order.stat !== undefined) return rollStat(table, order, statNamed(order.stat));
  if (order.dice === undefined)
    throw new Refusal('Give dice, or a stat. For example: /roll dice:2d6+1, /roll dice:4, or /roll stat:Bákte');
  return rollTest(table, order, order.dice, characterRolling(table, order));
}

/** Rolls a stat from a sheet. The sheet's modifier is ignored, because that is only for casts. */
export function rollFromSheet(table: Table, { character, secret }: SheetState, stat: string): RollResult {
  return roll(table, { ...optionsNaming(table, chooseCharacter(table, { character }, 'cast')), stat, secret });
}

/** Returns the name of the stat whose dice a saved roll is waiting for. */
export function statOfDraft(table: Table, draft: number): string {
  const { stat } = loadDraft(table, draft);
  if (stat === undefined) throw new Refusal('That form is for a cast. Type your /roll again.');
  return stat;
}

export function rollFromForm(table: Table, draft: number, dice: number): RollResult {
  return roll(table, { ...takeDraft(table, draft), dice });
}
