import { inPlace } from '../src/replies/kit/reply.js';
import { changesReply, turnedChangesReply } from '../src/replies/play/changes.js';
import { defineButton, defineCommand } from '../src/slash/command.js';
import { name, required, user } from '../src/slash/options.js';
import { completeAnyCharacter, secret, stateNumber } from './shared.js';

export const rest = defineCommand({
  name: 'rest',
  description: 'GM: refill drained reservoirs and power points',
  options: { player: user('Rest this player only'), character: name('Rest this character only') },
  complete: { character: completeAnyCharacter },
  run: ({ seat, options }, game) => changesReply(game.rest(seat, options)),
  buttons: [
    defineButton({
      name: 'changes',
      options: { entry: stateNumber, secret: required(secret), offset: stateNumber },
      run: ({ seat, options }, game) =>
        inPlace(turnedChangesReply(game.viewEntry(seat, options.entry), options.secret, options.offset)),
    }),
  ],
});
