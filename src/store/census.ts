// What a database holds, for its host. These read any released format, so that asking never migrates a file.

import { SAMPLE_SPELLS } from '../engine/points/spell.js';
import { type Connection, versionOf } from './connection.js';

/** The ids of each Discord server's tables. Left out is any whose server is unknown, or that has more than one. */
export function tablesByServer(db: Connection): Map<string, number[]> {
  const servers = new Map<string, number[]>();
  // Version 1 noted no servers.
  if (versionOf(db) < 2) return servers;
  // A table that is set aside has no channel, but the one that it began in plays elsewhere on the same server.
  const rows = db.prepare<[], { server: string; id: number }>(`
    SELECT min(server) AS server, id FROM (
      SELECT server, table_id AS id FROM channels UNION ALL SELECT server, t.id FROM tables t JOIN channels c ON c.id = t.home)
    GROUP BY id HAVING count(DISTINCT server) = 1 AND min(server) NOT GLOB '*[^0-9]*' ORDER BY 1`);
  for (const { server, id } of rows.all()) servers.set(server, [...(servers.get(server) ?? []), id]);
  return servers;
}

export function census(db: Connection): { servers: number; tables: number; casts: number } {
  const countOf = (rows: string): number => Number(db.prepare(`SELECT count(*) FROM ${rows}`).pluck().get());
  return {
    servers: tablesByServer(db).size,
    tables: countOf(versionOf(db) < 2 ? 'tables' : 'tables WHERE home IS NOT NULL'),
    casts: countOf("entries WHERE kind = 'cast'"),
  };
}

/** An erased player's row stays, so a game that everyone has left still counts. A table's sample spells do not. */
export function holdsGame(db: Connection): boolean {
  const sql = `SELECT 1 WHERE EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM scenarios)
    OR (SELECT count(*) FROM spells) > ${SAMPLE_SPELLS.length} * (SELECT count(*) FROM tables)`;
  return versionOf(db) > 0 && db.prepare(sql).get() !== undefined;
}
