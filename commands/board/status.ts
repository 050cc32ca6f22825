import type { Game } from '../../src/game/game.js';
import { REFRESH, STATUS } from '../../src/replies/board/controls.js';
import { statusReply } from '../../src/replies/board/status.js';
import type { Message } from '../../src/replies/kit/reply.js';
import { replacingMessage } from '../../src/replies/kit/reply.js';
import type { HandlerContext } from '../../src/slash/dispatch/command.js';
import { defineCommand, onPress } from '../../src/slash/dispatch/command.js';
import { boolean } from '../../src/slash/dispatch/options.js';

function statusPage({ seat, request }: HandlerContext, game: Game, secret: boolean, offset: number): Message {
  return statusReply(game.status(seat, secret, offset), request.rights?.mayView);
}

export const status = defineCommand({
  name: 'status',
  description: 'See the party’s reservoirs, points and effects, on a board that stays true',
  options: { secret: boolean('Show it to you alone, with your secret casters') },
  run: (call, game) => statusPage(call, game, call.options.secret ?? false, 0),
  controls: [
    onPress(STATUS, (call, game) => replacingMessage(statusPage(call, game, call.state.secret, call.state.offset))),
    onPress(REFRESH, (call, game) => replacingMessage(statusPage(call, game, false, 0))),
  ],
});
