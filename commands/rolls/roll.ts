import { NOTATION_LIMITS } from '../../src/engine/dice/notation.js';
import { OPEN_SUM, SUM_FORM } from '../../src/replies/casting/controls.js';
import { redrawnDiceReply } from '../../src/replies/casting/result.js';
import { sheetReply } from '../../src/replies/casting/sheet.js';
import { changesReply } from '../../src/replies/characters/changes.js';
import { DEAL } from '../../src/replies/fights/controls.js';
import { followedBy } from '../../src/replies/kit/reply.js';
import { contestAnsweredReply, contestFormReply } from '../../src/replies/rolls/contests.js';
import { ANSWER_CONTEST, CONTEST_FORM, DICE_FORM, ENTER_DICE, ROLL_AGAIN } from '../../src/replies/rolls/controls.js';
import { sumFormReply } from '../../src/replies/rolls/forms.js';
import { diceFormReply, rollReply } from '../../src/replies/rolls/roll.js';
import { diceChoices, isTestDice, withoutDiceLabel } from '../../src/replies/rolls/sums.js';
import { defineCommand, onOwnEntry, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { integer, name, required, text } from '../../src/slash/dispatch/options.js';
import { LIMITS, wholeNumber } from '../../src/text/limits.js';
import { cleanLine } from '../../src/text/names.js';
import { against, completeStat, completeTarget, dice, note, secretRoll, stat, target } from '../casting/options.js';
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
    target,
  },
  complete: {
    dice: ({ typed }) => diceChoices(typed),
    character: completeCharacter('cast'),
    stat: completeStat,
    target: completeTarget,
  },
  run: ({ seat, options }, game) => rollReply(game.roll(seat, { ...options, ...readDice(options.dice) })),
  controls: [
    onPress(
      DEAL,
      ({ seat, state }, game) => {
        const { dealt, roll: rolled } = game.dealSum(seat, state.entry);
        const opened = state.opened ? game.details(seat, state.entry).scenario : undefined;
        return followedBy(redrawnDiceReply({ ...rolled, opened }, state.private), changesReply(dealt));
      },
      onOwnEntry('dealDamage'),
    ),
    onPress(
      ANSWER_CONTEST,
      ({ seat, state: { draft } }, game) => {
        const question = game.contestQuestion(seat, draft);
        // A GM is shown what a secret contest is about before it gives a stat away.
        if (question.dice === undefined || question.isSecret) return contestFormReply(draft, question);
        return contestAnsweredReply(rollReply(game.answerContest(seat, draft)));
      },
      (seat, { draft }, game) => game.contestQuestion(seat, draft),
    ),
    onSubmit(CONTEST_FORM, { dice: required(dice) }, ({ seat, state, fields }, game) =>
      contestAnsweredReply(rollReply(game.answerContest(seat, state.draft, fields.dice))),
    ),
    onPress(
      ROLL_AGAIN,
      ({ seat, state }, game) => rollReply(game.rollAgain(seat, state.entry, state.secret)),
      onOwnEntry('rollAgain'),
    ),
    onPress(OPEN_SUM, ({ seat, state }, game) => {
      const sheet = game.sheet(seat, state);
      return sheet.kind === 'sheet' ? sumFormReply(sheet, game.suggestTargets(seat, '')) : sheetReply(sheet);
    }),
    onSubmit(SUM_FORM, { dice: required(diceOrNotation), target, note }, ({ seat, state, fields }, game) =>
      // The form started with the sheet's target and note, so one that was emptied is left out of the roll.
      rollReply(
        game.rollFromSheet(seat, state, { target: fields.target, note: fields.note, ...readDice(fields.dice) }),
      ),
    ),
    onPress(ENTER_DICE, ({ seat, state }, game) => diceFormReply(state.draft, game.statOfDraft(seat, state.draft))),
    onSubmit(DICE_FORM, { dice: required(dice) }, ({ seat, state, fields }, game) =>
      rollReply(game.rollFromForm(seat, state.draft, fields.dice)),
    ),
  ],
});
