import { type REST, Routes } from 'discord.js';
import { withTimeout } from '../slash/dispatch/waiting.js';

const KEPT_FOR_MS = 5000;
// The lookup gives up after this long, because the reply that waits for it has only three seconds.
const WAIT_MS = 1000;

/**
 * Returns a function that fetches a server's role ids, cached for a few seconds. It gives undefined if Discord is too
 * slow.
 */
export function roleLookup(rest: REST): (server: string) => Promise<readonly string[] | undefined> {
  const recent = new Map<string, Promise<string[] | undefined>>();
  return (server) => {
    const known = recent.get(server);
    if (known) return known;
    const asked = rest.get(Routes.guildRoles(server)).then(
      (roles) => (Array.isArray(roles) ? roles.map(({ id }) => String(id)) : undefined),
      () => undefined,
    );
    const inTime = withTimeout(WAIT_MS, asked, undefined);
    recent.set(server, inTime);
    setTimeout(() => recent.delete(server), KEPT_FOR_MS).unref();
    return inTime;
  };
}
