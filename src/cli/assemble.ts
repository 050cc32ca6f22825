import { destination, type Logger, pino } from 'pino';
import { type Game, openGame } from '../game/game.js';
import { IN_MEMORY, openStore } from '../store/file/database.js';
import type { Store } from '../store/store.js';
import { tidyCopies } from './daily-backups.js';
import { explainingFaults } from './database.js';
import type { Settings } from './settings.js';

function openLog({ LOG_LEVEL }: Settings): Logger {
  const stderr = destination({ dest: process.stderr.fd, sync: true });
  // A log on a full disk must not take the game down with it.
  stderr.on('error', () => {});
  return pino({ level: LOG_LEVEL, base: undefined }, stderr);
}

/** What the bot and the local table both stand on. */
export function assemble(settings: Settings, newSecret?: () => Uint8Array): { game: Game; store: Store; log: Logger } {
  const { DATABASE_PATH: path } = settings;
  const log = openLog(settings);
  const migrated = (copy: string): void =>
    console.error(`The database was upgraded. Its old version is kept for 30 days as ${copy}`);
  const store = explainingFaults('DATABASE_PATH', path, () => openStore(path, migrated));
  const game = openGame(store, newSecret, (error) =>
    log.error({ err: error }, 'Deleted data could not be cleared from the file'),
  );
  if (path !== IN_MEMORY) tidyCopies(path, 0, log);
  store.scrubber.onStuck = (cause) =>
    cause
      ? log.warn(
          { cause },
          'Erased text is still in the database. Make room on its disk, or close what has it open, and the erasure will finish',
        )
      : log.info('The erasure is going on again');
  return { game, store, log };
}
