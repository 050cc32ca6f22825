import { commands } from '../../commands/index.js';
import { randomSource } from '../local/chance.js';
import { createDispatcher } from '../slash/dispatch/dispatch.js';
import { IN_MEMORY } from '../store/file/database.js';
import { playInTerminal } from '../terminal/play.js';
import { openRunningGame } from './assemble.js';
import type { Settings } from './settings.js';

export async function localTable(settings: Settings, seed?: string): Promise<void> {
  const { nextRequest, newSecret } = randomSource(seed);
  const { game, store, log, lost, close } = openRunningGame(
    newSecret ? { ...settings, DATABASE_PATH: IN_MEMORY } : settings,
    newSecret,
  );
  const dispatcher = createDispatcher(commands, game, log, { pageUrl: settings.PAGE_URL });
  try {
    store.scrubber.settle();
    if (!(await playInTerminal(dispatcher, nextRequest, lost))) process.exitCode = 1;
    await game.scrubbed();
  } finally {
    close();
  }
}
