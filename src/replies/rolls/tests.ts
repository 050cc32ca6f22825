// This file lays out an ordinary test or a contest.

import { countSuccesses } from '../../engine/dice/casting.js';
import { type Contest, contestOdds } from '../../engine/dice/contest.js';
import type { RollEntry } from '../../game/journal/types.js';
import { diceCount, joined, percent } from '../../text/words.js';
import { diceFaces, footerOf, rollerOf, successCount } from '../casting/dice.js';
import { COLORS } from '../kit/colors.js';
import { escaped, escapedWithMentions } from '../kit/markup.js';
import type { Embed, Field } from '../kit/reply.js';

/** Describes a roll's outcome, as in "Won by 2" or "3 successes". */
export function outcomeOf({ contest, dice }: RollEntry): string {
  if (!contest) return successCount(countSuccesses(dice));
  if (contest.margin === 0) return 'Evenly matched';
  return `${contest.margin > 0 ? 'Won' : 'Lost'} by ${Math.abs(contest.margin)}`;
}

/**
 * Describes what was rolled, as in "Bákte, 5 dice against 4". An ordinary test gives only the stat, since its dice are
 * shown anyway.
 */
export function testSubject({ stat, contest, dice }: RollEntry): string {
  return joined(', ', stat && escaped(stat), contest && `${diceCount(dice.length)} against ${contest.against}`);
}

export function roundLines({ rounds }: Contest): string[] {
  const side = (dice: readonly number[]): string =>
    `${dice.toSorted((a, b) => a - b).join(' ')} (${countSuccesses(dice)})`;
  return rounds.map(({ dice, against }, index) => `Round ${index + 1}: ${side(dice)} against ${side(against)}`);
}

export function rollEmbed(entry: RollEntry): Embed {
  const { contest, dice, note } = entry;
  const isGood = contest ? contest.margin > 0 : countSuccesses(dice) > 0;
  return {
    title: `🎲 ${outcomeOf(entry)}`,
    color: isGood ? COLORS.cast : COLORS.failed,
    description: joined(
      '\n',
      joined(' · ', rollerOf(entry), testSubject(entry)),
      note && escapedWithMentions(note),
      ...(contest ? roundLines(contest) : []),
    ),
    fields: contest ? [] : [{ name: `Dice (${dice.length})`, ...diceFaces(dice), inline: true }],
    footer: footerOf(entry),
  };
}

export function contestOddsField({ contest, dice }: RollEntry): Field[] {
  if (!contest) return [];
  const { win, lose, even } = contestOdds(dice.length, contest.against);
  return [
    {
      name: 'The odds were',
      value: `${percent(win, 1)} to win · ${percent(lose, 1)} to lose · ${percent(even, 1)} evenly matched`,
    },
  ];
}
