import type { Connection } from './database.js';

export interface Gm {
  readonly kind: 'user' | 'role';
  readonly id: string;
}

export interface SeatedGm extends Gm {
  readonly seatedAfter: number;
}

export interface Player {
  readonly id: number;
  readonly name: string;
  readonly character: number | null;
}

export function tableQueries(db: Connection) {
  return {
    find: db.prepare<[channel: string], { channel: string }>('SELECT channel FROM tables WHERE channel = ?'),
    add: db.prepare<[channel: string, directWith: string | null]>('INSERT INTO tables VALUES (?, ?)'),
  };
}

export function gmQueries(db: Connection) {
  return {
    at: db.prepare<[channel: string], SeatedGm>(
      'SELECT kind, id, seated_after AS seatedAfter FROM gms WHERE channel = ?',
    ),
    add: db.prepare<[channel: string, kind: Gm['kind'], id: string]>(
      'INSERT OR IGNORE INTO gms VALUES (?, ?, ?, (SELECT coalesce(max(id), 0) FROM entries))',
    ),
    remove: db.prepare<[channel: string, kind: Gm['kind'], id: string]>(
      'DELETE FROM gms WHERE channel = ? AND kind = ? AND id = ?',
    ),
  };
}

export function playerQueries(db: Connection) {
  return {
    find: db.prepare<[channel: string, user: string], Player>(
      'SELECT id, name, character FROM players WHERE channel = ? AND user = ?',
    ),
    add: db.prepare<[channel: string, user: string, name: string]>(
      'INSERT INTO players (channel, user, name) VALUES (?, ?, ?)',
    ),
    rename: db.prepare<[name: string, id: number]>('UPDATE players SET name = ? WHERE id = ?'),
    choose: db.prepare<[character: number, id: number]>('UPDATE players SET character = ? WHERE id = ?'),
  };
}
