import { diceReply } from '../src/replies/play/changes.js';
import { defineCommand } from '../src/slash/command.js';
import { boolean, integer, required } from '../src/slash/options.js';
import { LIMITS } from '../src/text/limits.js';
import { note } from './shared.js';

export const roll = defineCommand({
  name: 'roll',
  description: 'Roll an ordinary test: 1 to 3 succeeds, and nothing drains',
  options: {
    dice: required(integer('How many dice', LIMITS.dice)),
    note,
    secret: boolean('Show it only to you and the GMs'),
  },
  run: ({ seat, options }, game) => diceReply(game.roll(seat, options)),
});
