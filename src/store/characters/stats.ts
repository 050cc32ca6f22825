// This file stores characters' named stats, such as Bákte. The stats that casting uses are stored with the character.

import type { NamedStat } from '../../engine/dice/stats.js';
import type { Named } from '../../text/names.js';
import type { Connection, Flag } from '../connection.js';

export interface StatRow extends Named, NamedStat {
  /** This is set if the whole table has been told of the stat. */
  readonly open: Flag;
}

export function statQueries(db: Connection) {
  return {
    of: db.prepare<[character: number], StatRow>(
      'SELECT key, name, dice, open FROM stats WHERE character = ? ORDER BY key',
    ),
    /**
     * Lists the stat names that are public at a table or belong to one user's characters. With `all`, it lists every
     * name.
     */
    at: db.prepare<{ table: number; user: string; all: Flag }, Named>(`
      SELECT s.key, s.name FROM players p JOIN characters c ON c.player = p.id JOIN stats s ON s.character = c.id
      WHERE p.table_id = @table AND (s.open OR p.user = @user OR @all) GROUP BY s.key LIMIT 1000`),
    add: db.prepare<[character: number, key: string, name: string, dice: number, open: Flag]>(
      'INSERT INTO stats (character, key, name, dice, open) VALUES (?, ?, ?, ?, ?)',
    ),
    set: db.prepare<[character: number, stat: Named & NamedStat]>(`
      INSERT INTO stats (character, key, name, dice) VALUES (?, @key, @name, @dice) ON CONFLICT DO UPDATE SET dice = @dice`),
    open: db.prepare<[character: number, key: string]>(
      'UPDATE stats SET open = 1 WHERE character = ? AND key = ? AND NOT open',
    ),
    remove: db.prepare<[character: number, key: string]>('DELETE FROM stats WHERE character = ? AND key = ?'),
    removeAll: db.prepare<[character: number]>('DELETE FROM stats WHERE character = ?'),
  };
}
