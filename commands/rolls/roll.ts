import { DICE_FORM, ENTER_DICE } from '../../src/replies/rolls/controls.js';
import { diceFormReply, rollReply } from '../../src/replies/rolls/roll.js';
import { defineCommand, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { name, required } from '../../src/slash/dispatch/options.js';
import { against, completeStat, dice, note, secretRoll, stat } from '../casting/options.js';
import { completeCharacter } from '../characters/options.js';

export const roll = defineCommand({
  name: 'roll',
  description: 'Roll a test or a contest: 1 to 3 succeeds, and nothing drains',
  options: {
    dice: { ...dice, leads: true },
    note,
    secret: secretRoll,
    character: name('The character who makes the test'),
    stat,
    against,
  },
  complete: { character: completeCharacter('cast'), stat: completeStat },
  run: ({ seat, options }, game) => rollReply(game.roll(seat, options)),
  controls: [
    onPress(ENTER_DICE, ({ seat, state }, game) => diceFormReply(state.draft, game.statOfDraft(seat, state.draft))),
    onSubmit(DICE_FORM, { dice: required(dice) }, ({ seat, state, fields }, game) =>
      rollReply(game.rollFromForm(seat, state.draft, fields.dice)),
    ),
  ],
});
