import { diceReply } from '../src/replies/play/result.js';
import { defineCommand } from '../src/slash/command.js';
import { integer, name, required } from '../src/slash/options.js';
import { LIMITS } from '../src/text/limits.js';
import { against, note, secretRoll } from './options/casting.js';
import { completeCharacter } from './options/characters.js';

export const roll = defineCommand({
  name: 'roll',
  description: 'Roll an ordinary test: 1 to 3 succeeds, and nothing drains',
  options: {
    dice: required(integer('How many dice', LIMITS.dice)),
    note,
    secret: secretRoll,
    character: name('The character who makes the test'),
    against,
  },
  complete: { character: completeCharacter('cast') },
  run: ({ seat, options }, game) => diceReply(game.roll(seat, options)),
});
