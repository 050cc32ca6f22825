import { isInRounds, ROUND, readTime } from '../../src/engine/time.js';
import type { Game } from '../../src/game/game.js';
import type { Journal, Recap } from '../../src/game/journal/types.js';
import type { Seat } from '../../src/game/tables/types.js';
import { changesReply } from '../../src/replies/characters/changes.js';
import { NEXT_ROUND } from '../../src/replies/fights/controls.js';
import { RECAP } from '../../src/replies/journal/controls.js';
import { recapReply } from '../../src/replies/journal/recap.js';
import { CANCEL, cancelledReply } from '../../src/replies/kit/refusals.js';
import { type Message, replacingMessage } from '../../src/replies/kit/reply.js';
import { separateFormReply } from '../../src/replies/tables/channels.js';
import { END, SCENARIOS, SEPARATE_FORM, SEPARATE_THREAD } from '../../src/replies/tables/controls.js';
import { withMagicOffer } from '../../src/replies/tables/rules.js';
import {
  confirmEndReply,
  endedReply,
  renamedReply,
  scenariosReply,
  startedReply,
} from '../../src/replies/tables/scenarios.js';
import {
  type CommandGroup,
  defineCommand,
  type HandlerContext,
  needs,
  onPress,
  onSubmit,
} from '../../src/slash/dispatch/command.js';
import { boolean, name, required } from '../../src/slash/dispatch/options.js';
import { withTimeout } from '../../src/slash/dispatch/waiting.js';
import { type DeferredReply, isLongJournal } from '../../src/slash/jobs/job-runner.js';
import { completeTime, time } from '../time/time-options.js';
import { completeAnyScenario, completeScenario, scenarioName } from './scenario-options.js';

const RECAP_WAIT_MS = 10_000;

function startScenario(seat: Seat, options: { name: string; separate?: boolean }, game: Game): Message {
  const started = game.startScenario(seat, options);
  return started.newGm ? withMagicOffer(startedReply(started), game.rules(seat)) : startedReply(started);
}

const start = defineCommand({
  name: 'start',
  description: 'GM: start a scenario, or resume a paused one',
  options: {
    name: required(name('A new name, or a paused scenario’s')),
    separate: boolean('Make this thread a table of its own'),
  },
  complete: { name: completeScenario('paused') },
  run: ({ seat, options }, game) => startScenario(seat, options, game),
  controls: [
    onPress(SEPARATE_THREAD, separateFormReply),
    onSubmit(
      SEPARATE_FORM,
      { name: required(name('what to call the thread’s first scenario')) },
      ({ seat, fields }, game) => startScenario(seat, { ...fields, separate: true }, game),
    ),
  ],
});

function readPassing(typed: string): { seconds: number; isInRounds: boolean } {
  return { seconds: readTime(typed), isInRounds: isInRounds(typed) };
}

const pass = defineCommand({
  name: 'pass',
  description: 'GM: let game time pass, which ends what has run out',
  options: { time: required(time('How long, such as 1 round, 10 minutes, 1h30m or 3 days', readPassing)) },
  complete: { time: completeTime(readTime) },
  run: ({ seat, options: { time: given } }, game) =>
    changesReply(
      given.isInRounds ? game.nextRound(seat, Math.ceil(given.seconds / ROUND)) : game.passTime(seat, given.seconds),
    ),
  controls: [onPress(NEXT_ROUND, ({ seat }, game) => changesReply(game.nextRound(seat)), needs('passTime'))],
});

const rename = defineCommand({
  name: 'rename',
  description: 'GM: rename the running scenario',
  options: { name: required(name('Its new name')) },
  run: ({ seat, options }, game) => renamedReply(game.renameScenario(seat, options.name)),
});

export function recapPage(
  { seat, jobs }: HandlerContext,
  game: Game,
  journal: Journal,
  offset: number,
  replaces: boolean,
): Message | DeferredReply {
  const { id } = journal.scenario;
  const show = (recap: Recap): Message => ({ ...recapReply(recap, offset), replaces });
  if (!isLongJournal(journal)) return show(game.recap(seat, id));
  return jobs.later(seat, { private: false, replaces }, async () => show(await jobs.run('recap', seat, id)));
}

const recap = defineCommand({
  name: 'recap',
  description: 'Tell the table a scenario’s story so far',
  options: { name: scenarioName },
  complete: { name: completeAnyScenario },
  run: (call, game) => recapPage(call, game, game.journal(call.seat, call.options.name), 0, false),
  controls: [
    onPress(RECAP, (call, game) =>
      recapPage(call, game, game.journal(call.seat, call.state.scenario), call.state.offset, true),
    ),
  ],
});

const end = defineCommand({
  name: 'end',
  description: 'GM: end a scenario for good, and reveal the secret behind its dice',
  options: { name: scenarioName },
  complete: { name: completeScenario('running', 'paused') },
  run: ({ seat, options }, game) => confirmEndReply(game.scenarioToEnd(seat, options.name)),
  controls: [
    onPress(CANCEL, cancelledReply),
    onPress(END, ({ seat, state, jobs }, game) => {
      const ended = game.endScenario(seat, state.scenario);
      const show = (recap?: Recap): Message => endedReply(ended, recap && recapReply(recap, 0));
      if (!isLongJournal(game.journal(seat, ended.id))) return show(game.recap(seat, ended.id));
      // The scenario has already ended, so the reply is sent even if its recap fails or is too slow.
      const finish = (): Promise<Message> =>
        withTimeout(RECAP_WAIT_MS, jobs.run('recap', seat, ended.id), undefined).then(show, () => show());
      return { kind: 'later', private: true, replaces: true, isCommitted: true, finish };
    }),
  ],
});

const list = defineCommand({
  name: 'list',
  description: 'See this table’s scenarios and their check codes',
  options: {},
  run: ({ seat }, game) => scenariosReply(game.listScenarios(seat, 0)),
  controls: [
    onPress(SCENARIOS, ({ seat, state }, game) =>
      replacingMessage(scenariosReply(game.listScenarios(seat, state.offset))),
    ),
  ],
});

export const scenario: CommandGroup = {
  name: 'scenario',
  description: 'The stretches of play that drain lasts for',
  subcommands: [start, pass, rename, recap, end, list],
};
