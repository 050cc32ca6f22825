import type { Game } from '../../src/game/game.js';
import type { History, HistoryQuery } from '../../src/game/journal/types.js';
import { HISTORY, OPEN_HISTORY } from '../../src/replies/journal/controls.js';
import { HISTORY_PAGE, historyReply } from '../../src/replies/journal/history.js';
import type { Message } from '../../src/replies/kit/reply.js';
import { defineCommand, type HandlerContext, onPress } from '../../src/slash/dispatch/command.js';
import { user } from '../../src/slash/dispatch/options.js';
import { type DeferredReply, isLongJournal } from '../../src/slash/jobs/job-runner.js';
import { completeAnyScenario, scenarioName } from '../tables/scenario-options.js';

function historyPage(
  { seat, jobs }: HandlerContext,
  game: Game,
  asked: Omit<HistoryQuery, 'limit'>,
  replaces: boolean,
): Message | DeferredReply {
  const query = { ...asked, limit: HISTORY_PAGE };
  const show = (history: History): Message => ({ ...historyReply(history, query), replaces });
  // Filtering by player searches the whole journal, so for a long journal that runs as a job.
  if (query.user === undefined || !isLongJournal(game.journal(seat, query.scenario)))
    return show(game.history(seat, query));
  return jobs.later(seat, { private: true, replaces }, async () => show(await jobs.run('history', seat, query)));
}

/** Shows the first page of a scenario's history. If no scenario is given, it shows the latest scenario's. */
export function latestHistory(call: HandlerContext, game: Game, scenario?: number): Message | DeferredReply {
  return historyPage(call, game, { scenario: game.journal(call.seat, scenario).scenario.id, offset: 0 }, false);
}

export const history = defineCommand({
  name: 'history',
  description: 'Read a scenario’s journal, privately',
  options: { player: user('Only this player’s entries'), scenario: scenarioName },
  complete: { scenario: completeAnyScenario },
  run(call, game) {
    const { scenario } = game.journal(call.seat, call.options.scenario);
    return historyPage(call, game, { scenario: scenario.id, user: call.options.player?.id, offset: 0 }, false);
  },
  controls: [
    onPress(OPEN_HISTORY, latestHistory),
    onPress(HISTORY, (call, game) => historyPage(call, game, call.state, true)),
  ],
});
