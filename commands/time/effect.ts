import { readLasts } from '../../src/engine/time.js';
import { nameChoices } from '../../src/replies/kit/choices.js';
import { replacingMessage } from '../../src/replies/kit/reply.js';
import { EFFECTS } from '../../src/replies/time/controls.js';
import { effectReply, effectsReply } from '../../src/replies/time/effects.js';
import { type CommandGroup, defineCommand, onPress } from '../../src/slash/dispatch/command.js';
import { name, required, user } from '../../src/slash/dispatch/options.js';
import { completeCharacter } from '../characters/options.js';
import { casts, effectDice, effectName, lasts, tests } from './effect-options.js';
import { completeTime } from './time-options.js';

const whom = {
  player: user('This player’s character only'),
  character: name('This character only'),
};

const add = defineCommand({
  name: 'add',
  description: 'GM: set a condition, or dice on every cast, for the table or one caster',
  options: {
    name: effectName,
    dice: effectDice,
    ...whom,
    casts,
    lasts,
    tests,
  },
  complete: { character: completeCharacter('setEffects'), lasts: completeTime(readLasts) },
  run: ({ seat, options }, game) => effectReply(game.addEffect(seat, options)),
});

const remove = defineCommand({
  name: 'remove',
  description: 'GM: end an effect',
  options: { name: required(name('Which effect')), ...whom },
  complete: {
    name: ({ seat, typed, options }, game) => nameChoices(game.suggestEffects(seat, typed, options)),
    character: completeCharacter('setEffects'),
  },
  run: ({ seat, options }, game) => effectReply(game.removeEffect(seat, options)),
});

const list = defineCommand({
  name: 'list',
  description: 'See the effects and conditions',
  options: {},
  run: ({ seat }, game) => effectsReply(game.listEffects(seat, 0)),
  controls: [
    onPress(EFFECTS, ({ seat, state }, game) => replacingMessage(effectsReply(game.listEffects(seat, state.offset)))),
  ],
});

export const effect: CommandGroup = {
  name: 'effect',
  description: 'Conditions, and dice given or taken for a while',
  subcommands: [add, remove, list],
};
