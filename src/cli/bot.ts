import type { Logger } from 'pino';
import { commands } from '../../commands/index.js';
import { runBot } from '../discord/bot.js';
import type { Game } from '../game/game.js';
import { batching } from '../slash/batch.js';
import { Boards } from '../slash/boards.js';
import { createDispatcher } from '../slash/dispatch.js';
import { type JobRunner, localJobs } from '../slash/job-runner.js';
import { sharedJobs } from '../slash/shared-jobs.js';
import { workerPool } from '../slash/worker-pool.js';
import { IN_MEMORY } from '../store/file/database.js';
import { count } from '../text/words.js';
import { assemble } from './assemble.js';
import { DailyBackups } from './daily-backups.js';
import { jobTools } from './job-tools.js';
import { requireToken, type Settings } from './settings.js';

/** No process can open a database that lives in another's memory, so there the jobs stay in this one. */
function jobsFor(path: string, game: Game, log: Logger): JobRunner {
  const run =
    path === IN_MEMORY
      ? localJobs(jobTools(() => game)).run
      : workerPool(new URL('worker.js', import.meta.url), [path], log);
  return sharedJobs(run, game);
}

export async function bot(settings: Settings): Promise<void> {
  const token = requireToken(settings);

  const stopping = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stopping.abort());
  const { game, store, log } = assemble(settings);
  const { DATABASE_PATH: path, BACKUPS: kept } = settings;
  const backups = kept > 0 && path !== IN_MEMORY ? new DailyBackups(path, kept, log) : undefined;
  const dispatcher = createDispatcher(commands, game, log, {
    jobs: jobsFor(path, game, log),
    inTurn: batching(game),
    pageUrl: settings.PAGE_URL,
  });
  try {
    if (!store.scrubber.settle())
      store.scrubber.request().catch((error: unknown) => log.error({ err: error }, 'An erasure failed'));
    await runBot({
      token,
      api: settings.DISCORD_API_URL,
      commands,
      dispatcher,
      keepBoards: (edit) => new Boards(game, edit, log, settings.PAGE_URL),
      log,
      stop: stopping.signal,
      onReady(invite, shards) {
        backups?.start();
        console.log(`Pedhétl is online, on ${count(shards, 'shard')}. Invite it to a server:\n${invite}`);
      },
    });
  } finally {
    await backups?.stop();
    store.close();
  }
}
