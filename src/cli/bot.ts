import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Logger } from 'pino';
import { commands } from '../../commands/index.js';
import { runBot } from '../discord/bot.js';
import type { Game } from '../game/game.js';
import { batchRequests } from '../slash/dispatch/batch.js';
import { createDispatcher } from '../slash/dispatch/dispatch.js';
import { type JobRunner, localJobs } from '../slash/jobs/job-runner.js';
import { sharedJobs } from '../slash/jobs/shared-jobs.js';
import { EditScheduler } from '../slash/live-messages/scheduler.js';
import { isEmptyFile } from '../store/file/check.js';
import { IN_MEMORY } from '../store/file/database.js';
import { count } from '../text/words.js';
import { openRunningGame } from './assemble.js';
import { DailyBackups } from './daily-backups.js';
import { serveHealth } from './health.js';
import { jobProcesses, jobTools } from './job-tools.js';
import { requireToken, type Settings } from './settings.js';
import { DATABASE_FORMAT, VERSION } from './version.js';

/** Jobs run in child processes, except with an in-memory database, which another process could not open. */
function jobsFor(path: string, game: Game, log: Logger): JobRunner {
  const run = path === IN_MEMORY ? localJobs(jobTools(() => game)).run : jobProcesses(path, log);
  return sharedJobs(run, game);
}

function logStart(log: Logger, path: string, isNew: boolean, shards: number): void {
  log.info({ version: VERSION, format: DATABASE_FORMAT, database: resolve(path), shards }, 'Started');
  if (isNew) log.warn({ database: resolve(path) }, 'There was no database, so this is a new game');
}

export async function botSubcommand(settings: Settings): Promise<void> {
  const token = requireToken(settings);
  const { DATABASE_PATH: path, BACKUPS: kept, HEALTH_PORT: healthPort, PAGE_URL: pageUrl } = settings;

  const stopping = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stopping.abort());
  const isNew = !existsSync(path) || isEmptyFile(path);
  const { game, store, log, lost, close } = openRunningGame(settings);
  lost.addEventListener('abort', () => stopping.abort());
  store.scrubber.isShared = true;
  const dispatcher = createDispatcher(commands, game, log, {
    jobs: jobsFor(path, game, log),
    inTurn: batchRequests(game),
    pageUrl,
  });
  const backups = path !== IN_MEMORY ? new DailyBackups(path, kept, log) : undefined;
  let [isReady, isGatewayWhole] = [false, false];
  try {
    if (healthPort) await serveHealth(healthPort, game, () => isReady && isGatewayWhole);
    store.scrubber.settle();
    await runBot({
      token,
      api: settings.DISCORD_API_URL,
      commands,
      dispatcher,
      scheduleEdits: (edit) => new EditScheduler(game, edit, log, pageUrl),
      log,
      stop: stopping.signal,
      onGateway(isWhole) {
        isGatewayWhole = isWhole;
      },
      onReady(invite, shards) {
        isReady = true;
        logStart(log, path, isNew, shards);
        backups?.start();
        console.log(`Pedhétl is online, on ${count(shards, 'shard')}. Invite it to a server:\n${invite}`);
      },
    });
    log.info('Stopped');
  } finally {
    await backups?.stop();
    close();
  }
}
