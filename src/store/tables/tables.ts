import type { Magic } from '../../engine/rules.js';
import type { Connection, Flag } from '../connection.js';

export interface SeatedGm {
  readonly kind: 'user' | 'role';
  readonly id: string;
  readonly name: string | null;
  readonly seatedAfter: number;
}

export function tableQueries(db: Connection) {
  return {
    begunIn: db.prepare<[home: string], number>('SELECT id FROM tables WHERE home = ?').pluck(),
    /** Returns a row if the table holds anything besides the sample spells that it began with. */
    isPlayed: db.prepare<{ table: number; samples: number }, unknown>(`
      SELECT 1 WHERE (SELECT count(*) FROM spells WHERE table_id = @table) <> @samples
        OR EXISTS (SELECT 1 FROM players WHERE table_id = @table) OR EXISTS (SELECT 1 FROM gms WHERE table_id = @table)
        OR EXISTS (SELECT 1 FROM scenarios WHERE table_id = @table)`),
    setPlayedAt: db.prepare<[at: number, id: number]>('UPDATE tables SET played_at = ? WHERE id = ?'),
    /** Sets whichever of a table's rules are not null. */
    setRules: db.prepare<[magic: Magic | null, learning: Flag | null, id: number]>(
      'UPDATE tables SET magic = coalesce(?, magic), learning = coalesce(?, learning) WHERE id = ?',
    ),
    setHome: db.prepare<[home: string | null, id: number]>('UPDATE tables SET home = ? WHERE id = ?'),
    add: db.prepare<[home: string, directWith: string | null, at: number]>(
      'INSERT INTO tables (home, direct_with, played_at) VALUES (?, ?, ?)',
    ),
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
