// This file reports what a database holds, for its host. The queries work on every released format, so that asking
// never migrates a file.

import { SAMPLE_SPELLS } from '../../engine/points/spell.js';
import { type Connection, versionOf } from '../connection.js';

export interface ServerSummary {
  readonly id: string;
  readonly tables: readonly number[];
  readonly playedAt: number;
}

/** Returns each Discord server with its tables. A table whose server is unknown, or that has two, is left out. */
export function serversIn(db: Connection): ServerSummary[] {
  // Version 1 did not record servers, and versions before 4 did not record when a table was played.
  if (versionOf(db) < 2) return [];
  // A table with no channel is found through the channel that it began in, which now plays at another table on the same
  // server.
  const rows = db.prepare<[], { id: string; tables: string; playedAt: number }>(`
    SELECT server AS id, group_concat(tables.id) AS tables, max(${versionOf(db) < 4 ? Date.now() : 'played_at'}) AS playedAt
    FROM tables JOIN (
      SELECT min(server) AS server, id FROM (
        SELECT server, table_id AS id FROM channels UNION ALL SELECT server, t.id FROM tables t JOIN channels c ON c.id = t.home)
      GROUP BY id HAVING count(DISTINCT server) = 1 AND min(server) NOT GLOB '*[^0-9]*') USING (id)
    GROUP BY server`);
  return rows.all().map((row) => ({ ...row, tables: row.tables.split(',').map(Number) }));
}

export function countContents(db: Connection): { servers: number; tables: number; casts: number } {
  const countOf = (rows: string): number => Number(db.prepare(`SELECT count(*) FROM ${rows}`).pluck().get());
  return {
    servers: serversIn(db).length,
    tables: countOf(versionOf(db) < 2 ? 'tables' : 'tables WHERE home IS NOT NULL'),
    casts: countOf("entries WHERE kind = 'cast'"),
  };
}

/**
 * Says whether anyone has played on a database. Erased players still count, since their rows stay, but a table's sample
 * spells do not.
 */
export function holdsGame(db: Connection): boolean {
  const sql = `SELECT 1 WHERE EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM scenarios)
    OR (SELECT count(*) FROM spells) > ${SAMPLE_SPELLS.length} * (SELECT count(*) FROM tables)`;
  return versionOf(db) > 0 && db.prepare(sql).get() !== undefined;
}
