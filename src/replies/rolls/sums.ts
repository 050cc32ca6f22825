// Lays out ordinary dice that were added up, and suggests them as they are typed.

import { chanceOfAtLeast, rangeOf } from '../../engine/dice/distribution.js';
import type { DiceSum } from '../../engine/dice/notation.js';
import { NOTATION_LIMITS, readNotation } from '../../engine/dice/notation.js';
import type { RolledDie, Sum } from '../../engine/dice/sum.js';
import { groupsOf } from '../../engine/dice/sum.js';
import { LIMITS, wholeNumber } from '../../text/limits.js';
import { unlessRefused } from '../../text/refusal.js';
import { diceCount, formatNumber, joined, percent } from '../../text/words.js';
import { labelledChoice } from '../kit/choices.js';
import { splitToFit } from '../kit/fitting.js';
import { markDice } from '../kit/marks.js';
import type { Choice, Field } from '../kit/reply.js';

/** Discord allows 1,024 characters in a field, and 100 exploding dice may need several fields. */
const FIELD_LENGTH = 1000;
const MOST_FIELDS = 4;
const USUAL_DICE = ['d6', '2d6', '3d6', 'd20', 'd%', 'd4', 'd8', 'd10', 'd12', '4d6kh3', '4dF'];

/** Writes a number with a true minus sign, which Markdown cannot take for a list. */
export function figure(value: number): string {
  return value < 0 ? `−${formatNumber(-value)}` : formatNumber(value);
}

/** Writes one die, as "4", or as "6+6+2" if it exploded. */
function dieText({ faces }: RolledDie): string {
  return faces.map((face) => (face < 0 ? figure(face) : String(face))).join('+');
}

/**
 * Lists a sum's dice, a group to a line. A dropped die has brackets too, for wherever nothing can be struck through.
 */
export function sumDice(sum: Sum): Pick<Required<Field>, 'value' | 'words'> {
  const groups = groupsOf(sum);
  const lines = (show: (die: RolledDie) => string): string =>
    groups
      .map(({ group, dice }) => joined(': ', groups.length > 1 && group.written, dice.map(show).join(', ')))
      .join('\n');
  return {
    value: lines((die) =>
      die.isDropped ? `(~~${markDice('number', dieText(die))}~~)` : markDice('number', dieText(die)),
    ),
    words: lines((die) => (die.isDropped ? `${dieText(die)} dropped` : dieText(die))),
  };
}

export function sumFields(sum: Sum): Field[] {
  const { value, words } = sumDice(sum);
  const parts = splitToFit(value, FIELD_LENGTH).slice(0, MOST_FIELDS);
  if (parts.length === 1) return [{ name: 'Dice', value, words }];
  return parts.map((part, index) => ({ name: index === 0 ? 'Dice' : '…', value: part }));
}

/** Describes a sum's range, as in "3 to 13, mean 8". */
function rangeText(dice: DiceSum): string {
  const { lowest, highest, mean } = rangeOf(dice);
  return `${figure(lowest)} to ${figure(highest)}, mean ${figure(Number(mean.toFixed(2)) + 0)}`;
}

export function sumOddsFields({ notation, total }: Sum): Field[] {
  const dice = readNotation(notation);
  const chance = unlessRefused(() => chanceOfAtLeast(dice, total));
  // The lowest total is the one result in the game that is certain.
  const shown = chance === 1 ? '100.0%' : chance && percent(chance, 1);
  const odds = shown
    ? `${shown} to roll ${figure(total)} or more`
    : 'These dice have too many outcomes to work out exactly.';
  const cap =
    dice.groups.some(({ explodes }) => explodes) && `A die explodes at most ${NOTATION_LIMITS.explosions} times.`;
  return [
    { name: 'The odds were', value: odds },
    { name: 'Range', value: joined('\n', rangeText(dice), cap) },
  ];
}

/** True if typed dice are a plain number, which means a test and not a sum. */
export function isTestDice(typed: string): boolean {
  return /^[-−+]?[\d.,\s]+$/.test(typed.normalize('NFKC'));
}

/** Removes what autocomplete adds after the dice, which a phone may send back. */
export function withoutDiceLabel(typed: string): string {
  return typed.replace(/\s*·.*/, '');
}

function diceChoice(typed: string): Choice[] {
  const describe = (): string =>
    isTestDice(typed)
      ? `a test of ${diceCount(wholeNumber('dice', typed, LIMITS.dice))}, in which 1 to 3 succeeds`
      : rangeText(readNotation(typed));
  const detail = unlessRefused(describe);
  return detail ? [labelledChoice(typed, detail)] : [];
}

/** Suggests what has been typed, with its range and mean, and then the usual dice that it could be the start of. */
export function diceChoices(label: string): Choice[] {
  const typed = withoutDiceLabel(label);
  const [, number] = typed.match(/^(\d+)d?$/i) ?? [];
  const usual = number
    ? [6, 8, 10, 20].map((sides) => `${number}d${sides}`)
    : USUAL_DICE.filter((dice) => dice.startsWith(typed));
  return [...new Set([typed, ...usual])].flatMap(diceChoice);
}
