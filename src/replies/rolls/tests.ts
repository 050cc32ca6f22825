// This file lays out a roll: a test, a contest or a sum.

import { countSuccesses, isSuccess } from '../../engine/dice/casting.js';
import { type Contest, contestOdds } from '../../engine/dice/contest.js';
import { buildPool } from '../../engine/dice/pool.js';
import type { RollEntry } from '../../game/journal/types.js';
import { diceCount, joined, percent, signed } from '../../text/words.js';
import { diceFaces, footerOf, rollerOf, successCount } from '../casting/dice.js';
import { modifierBreakdown } from '../casting/modifiers.js';
import { targetName } from '../fights/targets.js';
import { COLORS } from '../kit/colors.js';
import { markDice } from '../kit/marks.js';
import { bold, escaped, escapedWithMentions } from '../kit/markup.js';
import type { Embed, Field } from '../kit/reply.js';
import { figure, sumFields, sumOddsFields } from './sums.js';

/** Describes a roll's outcome, as in "Won by 2" or "3 successes". */
export function outcomeOf({ contest, dice, sum }: RollEntry): string {
  if (sum) return figure(sum.total);
  if (!contest) return successCount(countSuccesses(dice));
  if (contest.margin === 0) return 'Evenly matched';
  return `${contest.margin > 0 ? 'Won' : 'Lost'} by ${Math.abs(contest.margin)}`;
}

/**
 * Describes what was rolled, as in "Bákte, 5 dice against 4". An ordinary test gives only the stat, since its dice are
 * shown anyway.
 */
export function testSubject({ stat, contest, dice, sum }: RollEntry): string {
  if (sum) return escaped(sum.notation);
  return joined(', ', stat && escaped(stat), contest && `${diceCount(dice.length)} against ${contest.against}`);
}

/** Lists both sides' dice in each round of a contest. The lines say "Roll", because "Round" belongs to fights. */
export function roundLines({ rounds }: Contest): string[] {
  function side(dice: readonly number[]): string {
    const sorted = dice.toSorted((a, b) => a - b);
    const [successes, misses] = [sorted.filter(isSuccess), sorted.filter((face) => !isSuccess(face))];
    return joined(
      ' ',
      markDice('success', successes.join(' ')),
      markDice('miss', misses.join(' ')),
      `(${successes.length})`,
    );
  }
  return rounds.map(({ dice, against }, index) => `Roll ${index + 1}: ${side(dice)} against ${side(against)}`);
}

export function testModifiers({ modifier, effects, opposingEffects }: RollEntry): string {
  return joined(
    ' · ',
    modifierBreakdown(buildPool(0, modifier, effects), 'roll'),
    opposingEffects !== undefined && `opponent’s effects ${signed(opposingEffects)}`,
  );
}

function diceFields({ contest, dice, sum }: RollEntry): Field[] {
  if (sum) return sumFields(sum);
  return contest ? [] : [{ name: `Dice (${dice.length})`, ...diceFaces(dice), inline: true }];
}

function colorOf({ contest, dice, sum }: RollEntry): number {
  if (sum) return COLORS.table;
  return (contest ? contest.margin : countSuccesses(dice)) > 0 ? COLORS.cast : COLORS.failed;
}

/** Names the winner of a contest between two characters, since "Lost by 2" does not say whose loss it is. */
function winnerLine({ contest, caster, target }: RollEntry): string | undefined {
  if (!contest?.margin || !caster?.character || !target) return undefined;
  const sides = [bold(caster.character), targetName(target)];
  return (contest.margin > 0 ? sides : sides.reverse()).join(' beats ');
}

export function rollEmbed(entry: RollEntry): Embed {
  const { contest, note } = entry;
  return {
    title: `🎲 ${outcomeOf(entry)}`,
    color: colorOf(entry),
    description: joined(
      '\n',
      winnerLine(entry),
      joined(' · ', rollerOf(entry), testSubject(entry)),
      testModifiers(entry),
      note && escapedWithMentions(note),
      ...(contest ? roundLines(contest) : []),
    ),
    fields: diceFields(entry),
    footer: footerOf(entry),
  };
}

export function rollOddsFields({ contest, dice, sum }: RollEntry): Field[] {
  if (sum) return sumOddsFields(sum);
  if (!contest) return [];
  const { win, lose, even } = contestOdds(dice.length, contest.against);
  return [
    {
      name: 'The odds were',
      value: `${percent(win, 1)} to win · ${percent(lose, 1)} to lose · ${percent(even, 1)} evenly matched`,
    },
  ];
}
