import { resolve } from 'node:path';
import { serversLeft } from '../discord/servers.js';
import { Unavailable } from '../game/transactions.js';
import { untilScrubbed } from '../slash/scrubbing.js';
import { retryWhileBusy } from '../slash/waiting.js';
import { tablesByServer } from '../store/census.js';
import { takeCopy } from '../store/file/backup.js';
import { Refusal } from '../text/refusal.js';
import { count } from '../text/words.js';
import { assemble } from './assemble.js';
import { explainingFaults, readingTheGame } from './database.js';
import { requireToken, type Settings } from './settings.js';

/** It may run beside the bot: each server is one short move, and the sweep takes turns with play. */
async function erase(settings: Settings, servers: readonly (readonly number[])[]): Promise<void> {
  const { game, store, close } = assemble(settings);
  store.scrubber.isShared = true;
  try {
    for (const tables of servers) await retryWhileBusy(() => game.eraseTables(tables));
    if (await untilScrubbed(game)) return;
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
  } finally {
    close();
  }
  throw new Refusal(
    'The erasing is not finished: the disk is full, or the database is locked. Put that right, restart the bot, and prune again.',
  );
}

export async function prune(settings: Settings, isSure: boolean): Promise<void> {
  const { DATABASE_PATH: path } = settings;
  const token = requireToken(settings);
  // Read before Discord is asked, so that a server which adds the bot meanwhile is not taken for one that has left.
  const known = readingTheGame(path, tablesByServer);
  const left = await serversLeft(token, settings.DISCORD_API_URL, [...known.keys()]);
  if (left.length === 0)
    return console.log('The bot is still in every server that has a table, so there is nothing to erase.');

  const tables = left.map((server) => known.get(server) ?? []);
  console.log(`The bot has left ${count(left.length, 'server')}:`);
  for (const [index, server] of left.entries())
    console.log(`  ${server}  ${count(tables[index]?.length ?? 0, 'table')}`);
  if (left.length === known.size)
    console.log('That is every server in this database. Make sure that DISCORD_TOKEN is this bot’s.');
  if (!isSure)
    return console.log('Nothing was changed. To back up and then erase those tables, run this again with --yes.');

  const copy = readingTheGame(path, (db) =>
    explainingFaults('DATABASE_PATH', path, () => takeCopy(db, path, 'before-prune')),
  );
  console.log(`Backed up to ${resolve(copy)}, which is kept for 30 days.`);
  await erase(settings, tables);
  console.log(`Erased ${count(tables.flat().length, 'table')}.`);
}
