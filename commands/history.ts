import { HISTORY_PAGE, historyReply } from '../src/replies/journal/history.js';
import { inPlace } from '../src/replies/kit/reply.js';
import { defineButton, defineCommand } from '../src/slash/command.js';
import { name, text, user } from '../src/slash/options.js';
import { LIMITS } from '../src/text/limits.js';
import { completeScenario, stateNumber } from './shared.js';

export const history = defineCommand({
  name: 'history',
  description: 'Read a scenario’s journal, privately',
  options: { player: user('Only this player’s entries'), scenario: name('Which scenario, if not the running one') },
  complete: { scenario: completeScenario('running', 'paused', 'ended') },
  run: ({ seat, options: { scenario, player } }, game) =>
    historyReply(game.history(seat, { scenario, user: player?.id, offset: 0, limit: HISTORY_PAGE }), player?.id),
  buttons: [
    defineButton({
      name: 'history',
      options: { scenario: stateNumber, user: text('Whose entries', LIMITS.description), offset: stateNumber },
      run: ({ seat, options }, game) =>
        inPlace(historyReply(game.history(seat, { ...options, limit: HISTORY_PAGE }), options.user)),
    }),
  ],
});
