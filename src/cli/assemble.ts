import { destination, type Logger, pino } from 'pino';
import { type Game, openGame } from '../game/game.js';
import { IN_MEMORY, openDatabase } from '../store/file/database.js';
import { appendToRecord } from '../store/file/record-file.js';
import type { Store } from '../store/store.js';
import { storeOn } from '../store/store.js';
import { tidyCopies } from './daily-backups.js';
import { withFileErrorsExplained } from './database.js';
import type { Settings } from './settings.js';
import { startUpkeep } from './upkeep.js';

function openLog({ LOG_LEVEL }: Settings): Logger {
  const stderr = destination({ dest: process.stderr.fd, sync: true });
  // A log on a full disk must not take the game down with it.
  stderr.on('error', () => {});
  return pino({ level: LOG_LEVEL, base: undefined }, stderr);
}

export interface RunningGame {
  readonly game: Game;
  readonly store: Store;
  readonly log: Logger;
  /** This signal aborts if the database's files are deleted or replaced, after which play must stop. */
  readonly lost: AbortSignal;
  /** Closes the database, and throws if its files had been deleted or replaced. */
  close(): void;
}

/** Opens the database, the game and the log, for the bot, the local table and `prune` alike. */
export function openRunningGame(settings: Settings, newSecret?: () => Uint8Array): RunningGame {
  const { DATABASE_PATH: path } = settings;
  const log = openLog(settings);
  const migrated = (copy: string): void =>
    console.error(`The database was upgraded. Its old version is kept for 30 days as ${copy}`);
  const db = withFileErrorsExplained('DATABASE_PATH', path, () => openDatabase(path, migrated));
  const store = storeOn(db);
  const game = openGame(store, newSecret, (error) =>
    log.error({ err: error }, 'Deleted data could not be cleared from the file'),
  );
  store.scrubber.onStuck = (cause) =>
    cause
      ? log.warn(
          { cause },
          'Erased text is still in the database. Make room on its disk, or close what has it open, and the erasure will finish',
        )
      : log.info('The erasure is going on again');
  const losing = new AbortController();
  if (path === IN_MEMORY) return { game, store, log, lost: losing.signal, close: store.close };

  tidyCopies(path, 0, log);
  game.afterCommit((event) => {
    try {
      if (event.kind === 'forgotten' || event.kind === 'ended') appendToRecord(path, [event.line]);
    } catch (error) {
      log.error({ cause: String(error) }, 'The record of erasures could not be written. The next start completes it');
    }
  });
  const stopUpkeep = startUpkeep(db, store, path, log, (why) => losing.abort(why));
  function close(): void {
    stopUpkeep();
    store.close();
    losing.signal.throwIfAborted();
  }
  return { game, store, log, lost: losing.signal, close };
}
