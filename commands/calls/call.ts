import { answeredReply, answerFormReply, callReply, cardReply } from '../../src/replies/calls/card.js';
import { ANSWER, ANSWER_FORM, CLOSE_CALL, ROLL_THE_REST } from '../../src/replies/calls/controls.js';
import { replacingMessage } from '../../src/replies/kit/reply.js';
import { defineCommand, needs, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { text, user } from '../../src/slash/dispatch/options.js';
import { LIMITS } from '../../src/text/limits.js';
import { against, completeStat, dice, level, modifier, stat } from '../casting/options.js';
import { casterFields, withoutPrefilledName } from '../characters/options.js';
import { completeSpell, spellName } from '../spells/options.js';

export const call = defineCommand({
  name: 'call',
  description: 'GM: call on the party, or one player, for a cast, a test or a contest',
  options: {
    level,
    spell: spellName('A spell from the book, or any name with a level'),
    stat,
    against,
    modifier,
    player: user('Call on this player only'),
    note: text('What it is for', LIMITS.note),
  },
  complete: { spell: completeSpell, stat: completeStat },
  run: ({ seat, options }, game) => callReply(game.call(seat, options), seat.user),
  controls: [
    onPress(
      ANSWER,
      ({ seat, state }, game) => {
        const form = game.answerForm(seat, state.call);
        return form ? answerFormReply(form) : answeredReply(game.answerCall(seat, state.call));
      },
      (seat, state, game) => game.answerForm(seat, state.call),
    ),
    onSubmit(ANSWER_FORM, { ...casterFields, dice }, ({ seat, state, fields }, game) =>
      answeredReply(game.answerCall(seat, state.call, withoutPrefilledName(fields, seat))),
    ),
    onPress(ROLL_THE_REST, ({ seat, state }, game) => answeredReply(game.rollTheRest(seat, state.call)), needs('call')),
    onPress(
      CLOSE_CALL,
      ({ seat, state }, game) => replacingMessage(cardReply(game.closeCall(seat, state.call))),
      needs('call'),
    ),
  ],
});
