import { changesReply } from '../src/replies/play/changes.js';
import { defineButton, defineCommand } from '../src/slash/command.js';
import { integer } from '../src/slash/options.js';
import { stateNumber } from './shared.js';

export const undo = defineCommand({
  name: 'undo',
  description: 'GM: take back a cast, rest or adjustment',
  options: { entry: integer('Its number in /history, if not the latest', { min: 1, max: 1_000_000_000 }) },
  run: ({ seat, options }, game) => changesReply(game.undo(seat, { number: options.entry })),
  buttons: [
    defineButton({
      name: 'undo',
      options: { id: stateNumber },
      run: ({ seat, options }, game) => changesReply(game.undo(seat, options)),
    }),
  ],
});
