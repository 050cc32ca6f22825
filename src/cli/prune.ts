import { resolve } from 'node:path';
import { findServersBotHasLeft } from '../discord/servers.js';
import { DatabaseUnavailable } from '../game/transactions.js';
import { untilScrubbed } from '../slash/dispatch/scrubbing.js';
import { retryWhileBusy } from '../slash/dispatch/waiting.js';
import { takeCopy } from '../store/file/backup.js';
import type { ServerSummary } from '../store/tables/contents.js';
import { serversIn } from '../store/tables/contents.js';
import { Refusal } from '../text/refusal.js';
import { count } from '../text/words.js';
import { openRunningGame } from './assemble.js';
import { withDatabaseForReading, withFileErrorsExplained } from './database.js';
import { requireToken, type Settings } from './settings.js';

const IDLE_DAYS = 30;

/**
 * True if a server has not played lately. One that added the app without its bot user is not in Discord's list, but
 * still plays.
 */
function isIdle({ playedAt }: ServerSummary): boolean {
  return Date.now() - playedAt > IDLE_DAYS * 24 * 60 * 60_000;
}

/**
 * Erases the servers' tables. The bot may be running, so each server is one short transaction and the rest is done in
 * steps.
 */
async function erase(settings: Settings, servers: readonly ServerSummary[]): Promise<void> {
  const { game, store, close } = openRunningGame(settings);
  store.scrubber.isShared = true;
  try {
    for (const { tables } of servers) await retryWhileBusy(() => game.eraseTables(tables));
    if (await untilScrubbed(game)) return;
  } catch (error) {
    if (!(error instanceof DatabaseUnavailable)) throw error;
  } finally {
    close();
  }
  throw new Refusal(
    'The erasing is not finished: the disk is full, or the database is locked. Put that right, restart the bot, and prune again.',
  );
}

export async function pruneDepartedServers(settings: Settings, isSure: boolean): Promise<void> {
  const { DATABASE_PATH: path } = settings;
  const token = requireToken(settings);
  // The database is read before Discord is asked, so that a server which adds the bot meanwhile is not taken for one
  // that has left.
  const known = withDatabaseForReading(path, serversIn);
  const leftIds = await findServersBotHasLeft(
    token,
    settings.DISCORD_API_URL,
    known.map(({ id }) => id),
  );
  const left = known.filter(({ id }) => leftIds.includes(id));
  if (left.length === 0)
    return console.log('The bot is still in every server that has a table, so there is nothing to erase.');

  console.log(`The bot is not a member of ${count(left.length, 'server')}:`);
  for (const server of left) {
    const played = `last played ${new Date(server.playedAt).toISOString().slice(0, 10)}`;
    console.log(
      `  ${server.id}  ${count(server.tables.length, 'table')}, ${played}${isIdle(server) ? '' : ', so it is kept'}`,
    );
  }
  if (!left.some(isIdle))
    return console.log(`Each has played in the last ${IDLE_DAYS} days, so there is nothing to erase.`);
  if (left.length === known.length)
    console.log('That is every server in this database. Make sure that DISCORD_TOKEN is this bot’s.');
  if (!isSure)
    return console.log('Nothing was changed. To back up and then erase those tables, run this again with --yes.');

  const idle = withDatabaseForReading(path, (db) => {
    const copy = withFileErrorsExplained('DATABASE_PATH', path, () => takeCopy(db, path, 'before-prune'));
    console.log(`Backed up to ${resolve(copy)}, which is kept for 30 days.`);
    // A server may have played while Discord was asked and the copy was taken.
    return serversIn(db).filter((server) => leftIds.includes(server.id) && isIdle(server));
  });
  await erase(settings, idle);
  console.log(`Erased ${count(idle.flatMap(({ tables }) => tables).length, 'table')}.`);
}
