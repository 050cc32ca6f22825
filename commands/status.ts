import { REFRESH, STATUS } from '../src/replies/characters/controls.js';
import { statusReply } from '../src/replies/characters/status.js';
import { inPlace } from '../src/replies/kit/reply.js';
import { defineCommand, onPress } from '../src/slash/command.js';
import { boolean } from '../src/slash/options.js';

export const status = defineCommand({
  name: 'status',
  description: 'See the party’s reservoirs, points and effects, on a board that stays true',
  options: { secret: boolean('Show it to you alone, with your secret casters') },
  run: ({ seat, options: { secret = false } }, game) => statusReply(game.status(seat, secret), 0),
  controls: [
    onPress(STATUS, ({ seat, state: { secret, offset } }, game) =>
      inPlace(statusReply(game.status(seat, secret), offset)),
    ),
    onPress(REFRESH, ({ seat }, game) => inPlace(statusReply(game.status(seat, false), 0))),
  ],
});
