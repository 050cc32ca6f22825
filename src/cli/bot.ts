import { setFlagsFromString } from 'node:v8';
import { commands } from '../../commands/index.js';
import { runBot } from '../discord/bot.js';
import { count } from '../text/words.js';
import { assemble } from './assemble.js';
import { requireToken, type Settings } from './settings.js';

export async function bot(settings: Settings): Promise<void> {
  const token = requireToken(settings);
  // The bot keeps next to nothing, yet V8 would let garbage reach four times that before collecting it.
  setFlagsFromString('--heap-growing-percent=100');
  const stopping = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stopping.abort());
  const { dispatcher, store, log } = assemble(settings);
  try {
    await runBot({
      token,
      api: settings.DISCORD_API_URL?.replace(/\/+$/, ''),
      commands,
      dispatcher,
      log,
      stop: stopping.signal,
      onReady: (invite, shards) =>
        console.log(`Pedhétl is online, on ${count(shards, 'shard')}. Invite it to a server:\n${invite}`),
    });
  } finally {
    store.close();
  }
}
