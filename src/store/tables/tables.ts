import type { Connection, Flag } from '../connection.js';
import { WATCHED_MESSAGES } from '../live-messages/live-messages.js';

export interface SeatedGm {
  readonly kind: 'user' | 'role';
  readonly id: string;
  readonly name: string | null;
  readonly seatedAfter: number;
}

/** A channel, and the table that it plays at. */
export interface Channel {
  readonly id: string;
  readonly server: string | null;
  readonly secret: Flag;
  readonly isPrivateThread: Flag;
  readonly tableId: number;
  readonly home: string;
  readonly plain: Flag;
  /** When the table last had a move, to within an hour. */
  readonly playedAt: number;
  /** The table has a board, an open call's card, or another message that a move may change. */
  readonly hasLiveMessages: Flag;
}

export function tableQueries(db: Connection) {
  return {
    begunIn: db.prepare<[home: string], number>('SELECT id FROM tables WHERE home = ?').pluck(),
    /** Whether it holds more than the sample spells that it began with. */
    isPlayed: db.prepare<{ table: number; samples: number }, unknown>(`
      SELECT 1 WHERE (SELECT count(*) FROM spells WHERE table_id = @table) <> @samples
        OR EXISTS (SELECT 1 FROM players WHERE table_id = @table) OR EXISTS (SELECT 1 FROM gms WHERE table_id = @table)
        OR EXISTS (SELECT 1 FROM scenarios WHERE table_id = @table)`),
    setPlain: db.prepare<[plain: Flag, id: number]>('UPDATE tables SET plain = ? WHERE id = ?'),
    setPlayedAt: db.prepare<[at: number, id: number]>('UPDATE tables SET played_at = ? WHERE id = ?'),
    setHome: db.prepare<[home: string | null, id: number]>('UPDATE tables SET home = ? WHERE id = ?'),
    add: db.prepare<[home: string, directWith: string | null, at: number]>(
      'INSERT INTO tables (home, direct_with, played_at) VALUES (?, ?, ?)',
    ),
  };
}

const CHANNELS = `
  SELECT c.id, c.server, c.secret, c.private_thread AS isPrivateThread, c.table_id AS tableId, t.home, t.plain, t.played_at AS playedAt,
    EXISTS (SELECT 1 FROM ${WATCHED_MESSAGES} WHERE table_id = t.id AND watched) AS hasLiveMessages
  FROM channels c JOIN tables t ON t.id = c.table_id`;

export function channelQueries(db: Connection) {
  return {
    find: db.prepare<[id: string], Channel>(`${CHANNELS} WHERE c.id = ?`),
    at: db.prepare<[table: number], Channel>(`${CHANNELS} WHERE c.table_id = ? ORDER BY c.id <> t.home, c.id`),
    set: db.prepare<[id: string, table: number, server: string | null, secret: Flag]>(
      `INSERT INTO channels (id, table_id, server, secret) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET table_id = excluded.table_id, server = excluded.server, secret = excluded.secret`,
    ),
    markPrivateThread: db.prepare<[id: string]>(
      'UPDATE channels SET private_thread = 1 WHERE id = ? AND NOT private_thread',
    ),
    remove: db.prepare<[id: string]>('DELETE FROM channels WHERE id = ?'),
  };
}

export function gmQueries(db: Connection) {
  return {
    at: db.prepare<[table: number], SeatedGm>(
      'SELECT kind, id, name, seated_after AS seatedAfter FROM gms WHERE table_id = ?',
    ),
    add: db.prepare<[table: number, kind: SeatedGm['kind'], id: string, name: string | null]>(`
      INSERT OR IGNORE INTO gms (table_id, kind, id, name, seated_after)
      VALUES (?, ?, ?, ?, (SELECT coalesce(max(id), 0) FROM entries))`),
    rename: db.prepare<[name: string, table: number, user: string]>(
      "UPDATE gms SET name = ? WHERE table_id = ? AND kind = 'user' AND id = ?",
    ),
    remove: db.prepare<[table: number, kind: SeatedGm['kind'], id: string]>(
      'DELETE FROM gms WHERE table_id = ? AND kind = ? AND id = ?',
    ),
  };
}

export function playerQueries(db: Connection) {
  return {
    /** Adds a player with no user, whose characters wait to be claimed. */
    addNobody: db.prepare<[table: number]>("INSERT INTO players (table_id, name) VALUES (?, 'no player')"),
    find: db.prepare<[table: number, user: string], { id: number; name: string }>(
      'SELECT id, name FROM players WHERE table_id = ? AND user = ?',
    ),
    add: db.prepare<[table: number, user: string, name: string]>(
      'INSERT INTO players (table_id, user, name) VALUES (?, ?, ?)',
    ),
    rename: db.prepare<[name: string, id: number]>('UPDATE players SET name = ? WHERE id = ?'),
    choose: db.prepare<[character: number, id: number]>('UPDATE players SET character = ? WHERE id = ?'),
    playsElsewhere: db.prepare<[user: string, server: string, table: number], unknown>(`
      SELECT 1 FROM players p CROSS JOIN channels h ON h.table_id = p.table_id
      CROSS JOIN characters c ON c.player = p.id AND c.key IS NOT NULL
      WHERE p.user = ? AND h.server = ? AND p.table_id <> ?`),
  };
}
