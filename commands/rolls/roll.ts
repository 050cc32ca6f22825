import { NOTATION_LIMITS } from '../../src/engine/dice/notation.js';
import { DICE_FORM, ENTER_DICE, ROLL_AGAIN } from '../../src/replies/rolls/controls.js';
import { diceFormReply, rollReply } from '../../src/replies/rolls/roll.js';
import { diceChoices, isTestDice, withoutDiceLabel } from '../../src/replies/rolls/sums.js';
import { defineCommand, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { integer, name, required, text } from '../../src/slash/dispatch/options.js';
import { LIMITS, wholeNumber } from '../../src/text/limits.js';
import { cleanLine } from '../../src/text/names.js';
import { against, completeStat, dice, note, secretRoll, stat } from '../casting/options.js';
import { completeCharacter } from '../characters/options.js';

/** The dice are either a plain number, for a test, or notation to add up. */
const diceOrNotation = text(
  'Dice to add up, such as 2d6+1, or a number of dice for a test',
  NOTATION_LIMITS.length,
  (typed) => withoutDiceLabel(cleanLine(typed)),
);

function readDice(typed: string | undefined): { dice: number | undefined; notation?: string } {
  return typed && isTestDice(typed)
    ? { dice: wholeNumber('dice', typed, LIMITS.dice) }
    : { dice: undefined, notation: typed };
}

export const roll = defineCommand({
  name: 'roll',
  description: 'Roll ordinary dice, a test or a contest',
  options: {
    dice: { ...diceOrNotation, leads: true },
    note,
    secret: secretRoll,
    character: name('The character who rolls'),
    stat,
    against,
    modifier: integer('Dice to add to a test, or a number to add to a sum', LIMITS.modifier),
  },
  complete: { dice: ({ typed }) => diceChoices(typed), character: completeCharacter('cast'), stat: completeStat },
  run: ({ seat, options }, game) => rollReply(game.roll(seat, { ...options, ...readDice(options.dice) })),
  controls: [
    onPress(ROLL_AGAIN, ({ seat, state }, game) => rollReply(game.rollAgain(seat, state.entry, state.secret))),
    onPress(ENTER_DICE, ({ seat, state }, game) => diceFormReply(state.draft, game.statOfDraft(seat, state.draft))),
    onSubmit(DICE_FORM, { dice: required(dice) }, ({ seat, state, fields }, game) =>
      rollReply(game.rollFromForm(seat, state.draft, fields.dice)),
    ),
  ],
});
