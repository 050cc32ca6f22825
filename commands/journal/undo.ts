import { changesReply } from '../../src/replies/characters/changes.js';
import { REDO, UNDO } from '../../src/replies/journal/controls.js';
import { defineCommand, needs, onPress } from '../../src/slash/dispatch/command.js';
import { integer } from '../../src/slash/dispatch/options.js';

export const undo = defineCommand({
  name: 'undo',
  description: 'GM: take back the latest entry in the journal, or an earlier one',
  options: { entry: integer('Its number in /history, if not the latest', { min: 1, max: 1_000_000_000 }) },
  run: ({ seat, options }, game) => changesReply(game.undo(seat, { number: options.entry })),
  controls: [
    onPress(UNDO, ({ seat, state }, game) => changesReply(game.undo(seat, state)), needs('undo')),
    onPress(REDO, ({ seat, state }, game) => changesReply(game.redo(seat, state.id)), needs('undo')),
  ],
});
