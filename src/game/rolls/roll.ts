// Works out what kind of roll was asked for, and who makes it with how many dice.

import { statNamed } from '../../engine/dice/stats.js';
import type { Named } from '../../text/names.js';
import { Refusal, see } from '../../text/refusal.js';
import { loadDraft, saveDraft, takeDraft } from '../casting/drafts.js';
import type { SheetState } from '../casting/types.js';
import { chooseCharacter, findCharacter } from '../characters/choose.js';
import { diceOfStat, giveStat } from '../characters/named-stats.js';
import { addOwnCharacter, newProfile } from '../characters/profile.js';
import { optionsNaming } from '../characters/views.js';
import { loadAim } from '../fights/aims.js';
import { findTarget, nameOfTarget, nearMissOf } from '../fights/targets.js';
import { asker, type Table } from '../tables/table.js';
import { challenge } from './contests.js';
import { characterRolling } from './roller.js';
import { rollNotation } from './sums.js';
import { rollTest } from './tests.js';
import type { RollOptions, RollResult } from './types.js';

function rollStat(table: Table, order: RollOptions, stat: Named): RollResult {
  const isOwn = order.character === undefined && !order.player;
  const found = isOwn ? findCharacter(table, order, 'cast') : chooseCharacter(table, order, 'cast');
  const target = findTarget(table, order.target);
  const known = found && diceOfStat(table, found, stat);
  const dice = order.dice ?? known;
  if (dice === undefined) {
    const typed = { ...order, stat: stat.name };
    return {
      kind: 'needsDice',
      draft: saveDraft(table, typed, found),
      character: found?.name ?? table.seat.name,
      order: { ...typed, target: nameOfTarget(target) },
    };
  }
  const was =
    found ?? addOwnCharacter(table, newProfile(table, asker(table), { inSecret: order.secret, byDice: true }));
  const character = known === undefined ? giveStat(table, was, stat, dice) : was;
  const test = { dice, character, stat, target };
  const rolled =
    target?.character && order.against === undefined
      ? challenge(table, order, { ...test, opponent: target.character })
      : rollTest(table, order, test);
  if (rolled.kind !== 'roll') return rolled;
  return { ...rolled, savesStat: known === undefined, isThisOnce: known !== undefined && known !== dice };
}

function rollAsOrdered(table: Table, order: RollOptions): RollResult {
  if (order.notation !== undefined) return rollNotation(table, order, order.notation);
  if (order.stat !== undefined) return rollStat(table, order, statNamed(order.stat));
  if (order.dice === undefined)
    throw new Refusal('Give dice, or a stat. For example: /roll dice:2d6+1, /roll dice:4, or /roll stat:Bákte');
  return rollTest(table, order, {
    dice: order.dice,
    character: characterRolling(table, order),
    target: findTarget(table, order.target),
  });
}

export function roll(table: Table, order: RollOptions): RollResult {
  const result = rollAsOrdered(table, order);
  return result.kind === 'roll' ? { ...result, nearMiss: nearMissOf(table, result.recorded.forAsker.target) } : result;
}

/** Rolls a stat or ordinary dice for a sheet's character. The sheet's bonus and penalty dice apply only to casts. */
export function rollFromSheet(
  table: Table,
  { character, secret, aim }: SheetState,
  order: Omit<RollOptions, 'character' | 'player' | 'secret' | 'call'>,
): RollResult {
  return roll(table, {
    ...optionsNaming(table, chooseCharacter(table, { character }, 'cast')),
    ...loadAim(table, aim),
    ...order,
    secret,
  });
}

/** Returns the name of the stat whose dice a saved roll is waiting for. */
export function statOfDraft(table: Table, draft: number): string {
  const { stat } = loadDraft(table, draft);
  if (stat === undefined) throw new Refusal('That form is for a cast.', see('sheet', 'Type your /roll again.'));
  return stat;
}

export function rollFromForm(table: Table, draft: number, dice: number): RollResult {
  return roll(table, { ...takeDraft(table, draft), dice });
}
