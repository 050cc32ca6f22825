import { changesReply } from '../src/replies/play/changes.js';
import { UNDO } from '../src/replies/play/controls.js';
import { defineCommand, onPress } from '../src/slash/command.js';
import { integer } from '../src/slash/options.js';

export const undo = defineCommand({
  name: 'undo',
  description: 'GM: take back a cast, a rest, an adjustment or time passed',
  options: { entry: integer('Its number in /history, if not the latest', { min: 1, max: 1_000_000_000 }) },
  run: ({ seat, options }, game) => changesReply(game.undo(seat, { number: options.entry })),
  controls: [onPress(UNDO, ({ seat, state }, game) => changesReply(game.undo(seat, state)))],
});
