// Finds the servers that the bot has left. Their tables are then erased, so any doubtful answer from Discord is a
// refusal.

import { DiscordAPIError, REST, Routes } from 'discord.js';
import { Refusal } from '../text/refusal.js';
import { causeOf } from './faults.js';

const PAGE = 200;

class Incomplete extends Error {}

function idsIn(page: unknown): bigint[] {
  if (!Array.isArray(page)) throw new Incomplete('a page of it was no list');
  return page.map(({ id }) => BigInt(id));
}

async function listServers(rest: REST): Promise<Set<string>> {
  const servers = new Set<string>();
  for (let after = 0n; ; ) {
    const query = new URLSearchParams({ limit: String(PAGE), after: String(after) });
    const ids = idsIn(await rest.get(Routes.userGuilds(), { query }));
    if (ids.some((id) => id <= after)) throw new Incomplete('a page of it came twice');
    for (const id of ids) servers.add(String(id));
    if (ids.length < PAGE) return servers;
    for (const id of ids) if (id > after) after = id;
  }
}

async function isStillIn(rest: REST, server: string): Promise<boolean> {
  try {
    await rest.get(Routes.guild(server));
    return true;
  } catch (error) {
    if (error instanceof DiscordAPIError && [403, 404].includes(error.status)) return false;
    throw error;
  }
}

/**
 * Returns the servers in `known` that are missing from Discord's list, and that Discord also denies when asked for each
 * one.
 */
export async function findServersBotHasLeft(
  token: string,
  api: string | undefined,
  known: readonly string[],
): Promise<string[]> {
  const rest = new REST({ ...(api && { api }) }).setToken(token);
  try {
    const listed = await listServers(rest);
    const left = known.filter((server) => !listed.has(server));
    for (const server of left) if (await isStillIn(rest, server)) throw new Incomplete(`it leaves out ${server}`);
    return left;
  } catch (error) {
    const fault = error instanceof Incomplete ? 'is incomplete' : 'could not be had';
    throw new Refusal(
      `Discord’s list of the bot’s servers ${fault} (${causeOf(error)}), so nothing was erased.\n` +
        'Try again later. "pedhetl doctor" checks the token and the connection.',
    );
  }
}
