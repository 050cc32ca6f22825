import { statusReply } from '../src/replies/characters/characters.js';
import { inPlace } from '../src/replies/kit/reply.js';
import { defineButton, defineCommand } from '../src/slash/command.js';
import { required } from '../src/slash/options.js';
import { secret, stateNumber } from './shared.js';

export const status = defineCommand({
  name: 'status',
  description: 'See the party’s reservoirs and power points',
  options: { secret },
  run: ({ seat, options: { secret = false } }, game) => statusReply(game.status(seat, secret), secret, 0),
  buttons: [
    defineButton({
      name: 'status',
      options: { secret: required(secret), offset: stateNumber },
      run: ({ seat, options: { secret, offset } }, game) =>
        inPlace(statusReply(game.status(seat, secret), secret, offset)),
    }),
  ],
});
