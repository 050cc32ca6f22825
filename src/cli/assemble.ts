import { destination, type Logger, pino } from 'pino';
import { commands } from '../../commands/index.js';
import { openGame } from '../game/game.js';
import { createDispatcher, type Dispatcher } from '../slash/dispatch.js';
import { openStore, type Store } from '../store/store.js';
import { explainingFaults } from './database.js';
import type { Settings } from './settings.js';

/** What the bot and the local table both stand on. */
export function assemble(
  settings: Settings,
  newSecret?: () => Buffer,
): { dispatcher: Dispatcher; store: Store; log: Logger } {
  const stderr = destination({ dest: process.stderr.fd, sync: true });
  // A log on a full disk must not take the game down with it.
  stderr.on('error', () => {});
  const log = pino({ level: settings.LOG_LEVEL, base: undefined }, stderr);
  const store = explainingFaults('DATABASE_PATH', settings.DATABASE_PATH, () => openStore(settings.DATABASE_PATH));
  return { dispatcher: createDispatcher(commands, openGame(store, newSecret), log), store, log };
}
