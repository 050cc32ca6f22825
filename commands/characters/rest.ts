import { REST_ALL } from '../../src/replies/board/controls.js';
import { changesReply, turnedChangesReply } from '../../src/replies/characters/changes.js';
import { CHANGES } from '../../src/replies/characters/controls.js';
import { defineCommand, needs, onPress } from '../../src/slash/dispatch/command.js';
import { name, user } from '../../src/slash/dispatch/options.js';
import { completeCharacter, shortRest } from './options.js';

export const rest = defineCommand({
  name: 'rest',
  description: 'GM: refill drained reservoirs and power points, and heal damage',
  options: {
    player: user('Rest this player only'),
    character: name('Rest this character only'),
    ...shortRest,
  },
  complete: { character: completeCharacter('rest') },
  run: ({ seat, options }, game) => changesReply(game.rest(seat, options)),
  controls: [
    onPress(REST_ALL, ({ seat }, game) => changesReply(game.rest(seat, {})), needs('rest')),
    onPress(CHANGES, ({ seat, state }, game) =>
      turnedChangesReply(game.viewChanges(seat, state.entry, state.offset), state.secret),
    ),
  ],
});
